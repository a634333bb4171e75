package org.partitionlab.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.support.internal.Folders;

/** The playground, a student's copy, the loop and marking, each from the unpacked package. */
class PackageIT {
    private static final ExerciseFolder ALTER =
            new ExerciseFolder(Path.of("").toAbsolutePath().getParent(), "03-alter");

    @TempDir
    static Path shared;

    private static Installed installed;

    @TempDir
    Path folder;

    @BeforeAll
    static void unpack() throws Exception {
        installed = Installed.in(shared);
    }

    private ExerciseFolder studentsCopy() throws Exception {
        installed.lab(folder, "init", "my course").endsWith(0);
        return new ExerciseFolder(folder.resolve("my course"), ALTER.name());
    }

    /** With Maven. TMPDIR ends in a slash, as on macOS. */
    private static Installed.Running testAlter(Path root, Path temporary, String selection) throws IOException {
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

    private static String solutionWith(String task3) throws IOException {
        return Files.readString(ALTER.solution())
                .replace("return hash % partitionsBefore != hash % partitionsAfter;", task3);
    }

    @Test
    void aScriptRunsToItsEndAndLeavesNothingBehind() throws Exception {
        try (var up = installed.lab(folder, "up", "--port", Installed.freePorts())) {
            String output = up.type("""
                    # As a handout prints it.
                    kafka-topics.sh --bootstrap-server localhost:9092 --create \\
                       --topic orders --replica-assignment 1,2,3,1
                    cat > note.txt <<'EOF'
                    # kept
                    EOF
                    cat note.txt
                    broker add
                    plan --brokers 1,2,3,4 > plan.json
                    show --bootstrap-server kafka.invalid:9092
                    ./lab apply plan.json --bootstrap-server localhost:9092 --yes
                    layout orders
                    """).endsWith(1);

            assertThat(output)
                    .contains("# kept", "1 copy", "is not this lab's cluster", "ends on line 10 failed", "Done.")
                    .containsPattern("p\\d\\* +p1\\* +p2\\* +p\\d\\*");
        }
        assertThat(installed.temporary()).isDirectoryNotContaining("glob:**/partition-lab-cluster-*");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aDataDirectorySurvivesAKillAndIsNotShared() throws Exception {
        int port = Installed.freePorts();
        try (var first = installed.lab(folder, "up", "--brokers=2", "--port", port, "--data-dir=data")) {
            first.type("broker add\nkafka-topics.sh --create --topic orders --replica-assignment"
                    + " 3:1\nkafka-console-producer.sh --topic orders <<EOF\nkept\nEOF\nhelp\n");
            first.awaitOutput("Ctrl-D");

            assertThat(installed
                            .lab(folder, "up", "--port", Installed.freePorts(), "--data-dir=data")
                            .endsWith(2))
                    .contains("data is in use");
            assertThat(installed
                            .lab(folder, "up", "--port", port, "--data-dir=other")
                            .endsWith(2))
                    .contains("Port " + port + " on 127.0.0.1 is in use");
            assertThat(installed
                            .lab(folder, "up", "--port", Installed.freePorts(), "--data-dir=.")
                            .endsWith(2))
                    .contains("not a lab cluster's directory");
            assertThat(folder.toFile().list()).containsExactly("data");
        }

        try (var second = installed.lab(folder, "up", "--port", port, "--data-dir=data")) {
            assertThat(second.type("wait\nlayout\nkafka-console-consumer.sh --topic orders --partition 0"
                                    + " --offset 0 --max-messages 1\n")
                            .endsWith(0))
                    .contains("broker 3", "kept");
        }
    }

    @Test
    void aStudentsCopyHasNoSolutionsAndWorksWithMaven() throws Exception {
        ExerciseFolder exercise = studentsCopy();
        Path root = exercise.root();

        String maven = testAlter(root, installed.temporary(), "-Dgroups=task").endsWith(1);

        assertThat(maven).contains("0 of 3 done.");
        assertThat(root.resolve("solutions")).doesNotExist();
        assertThat(root.resolve("lab-runner/src/test")).doesNotExist();
        assertThat(installed.lab(root, "list").endsWith(0))
                .contains("TO DO      1 Grow orders")
                .doesNotContain("older than");
        assertThat(installed.lab(root, "hint", "3").endsWith(0))
                .contains("Hint 1 of 2")
                .doesNotContain("Hint 2");
        assertThat(installed.lab(root, "hint", "alter").endsWith(0)).contains("Hint 2 of 2");

        Files.writeString(exercise.answers(), "my work");
        assertThat(installed.lab(root, "list").endsWith(0)).contains("older than your answer");
        installed.lab(root, "reset", "03").endsWith(0);
        assertThat(exercise.answers()).hasSameTextualContentAs(exercise.stub());
        assertThat(exercise.folder().resolve("backup/Answers-1.java.txt")).hasContent("my work");
    }

    @Test
    void theResultsOfSingleTasksAddUpAndOutliveACleanAndMavenUsesTmpdir() throws Exception {
        installed.lab(folder, "init", "course", "--exercise=3,6").endsWith(0);
        ExerciseFolder exercise = new ExerciseFolder(folder.resolve("course"), ALTER.name());
        Path temporary = Files.createDirectories(folder.resolve("var/folders/zz/my zyxvpxvq6csfxvn_n0000000000000/T"));
        Files.writeString(exercise.shellAnswers(), Files.readString(ALTER.shellSolution()) + "echo \"In $PWD\" >&2\n");

        for (String task : List.of("growOrders", "keyMoves")) {
            assertThat(testAlter(exercise.root(), temporary, "-Dtest=AlterTest#" + task)
                            .endsWith(0))
                    .contains("In " + temporary.toRealPath())
                    .doesNotContain("is not used");
        }
        Folders.delete(exercise.folder().resolve("target"));

        assertThat(installed.lab(exercise.root(), "list").endsWith(0))
                .contains("DONE       1 Grow orders", "not run    2 Add", "DONE       3 Predict");
        assertThat(exercise.root().resolve("docs/images/live.png")).exists();
    }

    @Test
    void aDrillWritesNothingInThePackageAndKeepsItsProgressInTheUsersFolder() throws Exception {
        List<Path> before = filesOfThePackage();

        assertThat(drillAs("alice", "2").type("hint\n").endsWith(1)).contains("Hint 1 of", "WRONG");

        assertThat(drillAs("alice", "--list").endsWith(0)).containsPattern("WRONG +2 ");
        assertThat(drillAs("bob", "--list").endsWith(0)).doesNotContain("WRONG");
        assertThat(filesOfThePackage()).isEqualTo(before);
    }

    private Installed.Running drillAs(String user, String argument) throws IOException {
        return installed.start(
                folder,
                "env",
                "XDG_DATA_HOME=" + folder.resolve(user),
                installed.home().resolve("bin/lab"),
                "drill",
                argument);
    }

    private static List<Path> filesOfThePackage() throws IOException {
        try (Stream<Path> files = Files.walk(installed.home())) {
            return files.sorted().toList();
        }
    }

    @Test
    void watchSurvivesMistakesAndMovesOn() throws Exception {
        ExerciseFolder exercise = studentsCopy();
        try (var watch = installed.lab(exercise.root(), "watch", "3")) {
            watch.awaitOutput("Watching");

            Files.writeString(exercise.answers(), "not Java");
            watch.awaitOutput("do not compile");
            Files.writeString(exercise.answers(), solutionWith("System.out.println(\"looping\"); while (true) {}"));
            watch.awaitOutput("looping");
            Files.move(
                    Files.copy(ALTER.solution(), folder.resolve("swap")),
                    exercise.answers(),
                    StandardCopyOption.ATOMIC_MOVE);

            watch.awaitOutput("04-shrink/README.adoc");
            watch.awaitOutput("press Enter");
            assertThat(watch.output()).contains("3 of 3 done.").doesNotContain("04-shrink: ");
            watch.type("\n").awaitOutput("04-shrink: ");
        }
    }

    @Test
    void aBadSubmissionCostsOnlyItsOwnMarks() throws Exception {
        Path root = studentsCopy().root();
        Map<String, String> work = Map.of(
                "=1+1",
                Files.readString(ALTER.solution()),
                "broken",
                solutionWith("oops"),
                "exits",
                solutionWith("System.exit(0); return true;"));
        for (Map.Entry<String, String> student : work.entrySet()) {
            Files.writeString(
                    Files.createDirectories(folder.resolve("class").resolve(student.getKey()))
                            .resolve("Answers.java"),
                    student.getValue());
        }
        Files.createDirectories(folder.resolve("class/absent"));

        installed
                .lab(root, "grade", "../class", "--exercise=3", "--out=../marks.csv")
                .endsWith(0);

        assertThat(Files.readAllLines(folder.resolve("marks.csv")))
                .satisfiesExactly(
                        header -> assertThat(header)
                                .isEqualTo("\uFEFFstudent,03-alter task 1,03-alter task 2,03-alter task 3,total,notes"),
                        row -> assertThat(row).isEqualTo("'=1+1,1,1,1,3,"),
                        row -> assertThat(row).isEqualTo("absent,0,0,0,0,03-alter: missing"),
                        row -> assertThat(row)
                                .startsWith("broken,0,0,0,0,")
                                .contains("does not compile: Answers.java:"),
                        row -> assertThat(row).startsWith("exits,1,1,0,2,").contains("System.exit"));
    }
}
