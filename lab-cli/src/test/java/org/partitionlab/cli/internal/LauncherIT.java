package org.partitionlab.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.progress.ProgressFile;
import org.partitionlab.support.internal.Folders;

/** A student's copy, with its own {@code ./lab} and under Maven. The tests share it, since its build takes longest. */
class LauncherIT {
    private static final ExerciseFolder SOLVED =
            new ExerciseFolder(Path.of("").toAbsolutePath().getParent(), "03-alter");

    @TempDir
    static Path folder;

    private static Installed installed;
    private static Path root;
    private static ExerciseFolder alter;

    @BeforeAll
    static void handOutAndBuild() throws Exception {
        installed = Installed.in(folder);
        root = installed.studentsCopy("my course", "3,6");
        alter = new ExerciseFolder(root, SOLVED.name());
        assertThat(installed.start(root, "sh", "lab", "--version").endsWith(0)).contains("Building");
    }

    @BeforeEach
    void startTheExerciseAnew() throws IOException {
        Files.write(alter.answers(), Files.readAllBytes(alter.stub()));
        Files.write(alter.shellAnswers(), Files.readAllBytes(alter.shellStub()));
        Files.deleteIfExists(alter.folder().resolve(ProgressFile.NAME));
        Folders.delete(alter.results());
    }

    private static String lab(Object... args) {
        return Ran.in(root, args).succeeded().out();
    }

    /** With Maven. TMPDIR ends in a slash, as on macOS. */
    private static Installed.Running testAlter(Path temporary, String selection) throws IOException {
        return installed.start(
                root,
                "env",
                "TMPDIR=" + temporary + "/",
                System.getProperty("lab.maven"),
                "-B",
                "-o",
                "-Dmaven.repo.local=" + System.getProperty("lab.repository"),
                "test",
                "-pl",
                "exercises/03-alter",
                selection);
    }

    @Test
    void theDoctorFindsThisMachineReady() throws Exception {
        assertThat(installed.start(root, "sh", "lab", "doctor").endsWith(0))
                .contains("OK    Cluster", "OK    Offline", "This machine is ready")
                .doesNotContain("FAIL");
    }

    @Test
    void anUnsolvedExerciseIsRedUnderMavenAndTheCommandsGoOnFromThatRun() throws Exception {
        assertThat(testAlter(installed.temporary(), "-Dgroups=task").endsWith(1))
                .contains("0 of 3 done.");
        assertThat(alter.folder().resolve("target/surefire-reports").toFile().listFiles())
                .filteredOn(report -> report.getName().endsWith(".xml"))
                .singleElement()
                .satisfies(report -> assertThat(report)
                        .as("the class path")
                        .content()
                        .contains("kafka-clients")
                        .doesNotContain("maven-model", "plexus-utils"));
        assertThat(lab("list")).contains("TO DO      1 Grow orders").doesNotContain("older than");

        assertThat(lab("hint", "3")).contains("Hint 1 of 2").doesNotContain("Hint 2");
        assertThat(lab("hint", "alter")).contains("Hint 2 of 2");

        Files.writeString(alter.answers(), "my work");
        assertThat(lab("list")).contains("older than your answer");
        lab("reset", "03");
        assertThat(alter.answers()).hasSameTextualContentAs(alter.stub());
        assertThat(alter.folder().resolve("backup/Answers-1.java.txt")).hasContent("my work");
    }

    @Test
    void theResultsOfSingleTasksAddUpAndOutliveACleanAndMavenUsesTmpdir() throws Exception {
        Path temporary = Files.createDirectories(folder.resolve("var/folders/zz/my zyxvpxvq6csfxvn_n0000000000000/T"));
        Files.writeString(alter.shellAnswers(), Files.readString(SOLVED.shellSolution()) + "echo \"In $PWD\" >&2\n");

        for (String task : List.of("growOrders", "keyMoves")) {
            assertThat(testAlter(temporary, "-Dtest=AlterTest#" + task).endsWith(0))
                    .contains("In " + temporary.toRealPath())
                    .doesNotContain("is not used");
        }
        Folders.delete(alter.folder().resolve("target"));

        assertThat(lab("list")).contains("DONE       1 Grow orders", "not run    2 Add", "DONE       3 Predict");
    }

    @Test
    void watchSurvivesRebuildsACleanAndMistakesAndMovesOnAndNoPdfToolIsFetched() throws Exception {
        Path builds = root.resolve(".lab/launcher");
        Path first = builds.resolve(Files.readString(builds.resolve("current")).strip());
        String solution = Files.readString(SOLVED.solution());

        try (var watch = installed.start(root, root.resolve("lab"), "watch", "3")) {
            watch.awaitOutput("Watching");
            Process ended = new ProcessBuilder("true").start().onExit().get();
            Files.writeString(builds.resolve("ticket-" + ended.pid()), "1\n");
            for (int rebuild = 0; rebuild < 3; rebuild++) {
                rebuildWithTwoCommandsAtOnce();
            }
            Folders.delete(root.resolve("target"));

            Files.writeString(alter.answers(), "not Java");
            watch.awaitOutput("do not compile");
            // The loop costs the worker, so the last save needs a new JVM from the first build's classes.
            Files.writeString(
                    alter.answers(),
                    Files.readString(alter.stub())
                            .replaceFirst("todo\\(\\);", "System.out.println(\"looping\"); while (true) {}"));
            watch.awaitOutput("looping");
            Files.move(
                    Files.writeString(folder.resolve("swap"), solution),
                    alter.answers(),
                    StandardCopyOption.ATOMIC_MOVE);
            watch.awaitOutput("press Enter");

            assertThat(watch.output())
                    .contains("that run was stopped", "3 of 3 done.", "06-rebalance/README.adoc")
                    .doesNotContain("06-rebalance: ");
            watch.type("\n").awaitOutput("06-rebalance: ");
            assertThat(builds.toFile().list())
                    .as("the first build, the last two, and the pointer")
                    .hasSize(4);
            assertThat(first.resolve("libraries.txt"))
                    .content()
                    .contains("kafka-clients")
                    .doesNotContain("jruby", "asciidoctorj-pdf");
        }
    }

    private static void rebuildWithTwoCommandsAtOnce() throws Exception {
        Files.setLastModifiedTime(root.resolve("pom.xml"), FileTime.from(Instant.now()));
        var one = installed.start(root, root.resolve("lab"), "--version");
        var other = installed.start(root, root.resolve("lab"), "--version");
        assertThat(one.endsWith(0) + other.endsWith(0))
                .as("of two commands at once, one builds and one waits")
                .containsOnlyOnce("Building");
    }
}
