package org.partitionlab.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.course.internal.catalog.CourseFolder;
import org.partitionlab.course.internal.catalog.DrillFolder;
import org.partitionlab.course.internal.catalog.DrillScript;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.runner.internal.study.Drills;

/** A workshop from the package: hand out a choice, prepare, drill, collect and mark. */
class WorkshopIT {
    private static final CourseFolder COURSE =
            new CourseFolder(Path.of("").toAbsolutePath().getParent());

    @TempDir
    static Path folder;

    private static Installed installed;
    private static Path copy;

    @BeforeAll
    static void handOut() throws Exception {
        installed = Installed.in(folder);
        installed.lab(folder, "init", "course", "--exercise", "3,6").endsWith(0);
        copy = folder.resolve("course");
    }

    @Test
    void aChoiceOfExercisesIsAWholeCourse() throws Exception {
        assertThat(new CourseFolder(copy).exercise("3").next().map(ExerciseFolder::name))
                .contains("06-rebalance");
        assertThat(copy.resolve("README.md")).content().contains("exercises/03-alter/README.adoc");
        assertThat(installed.start(copy, "sh", "lab", "doctor").endsWith(0))
                .contains("OK    Cluster", "OK    Offline", "This machine is ready")
                .doesNotContain("FAIL");
    }

    @Test
    void aDrillComesWithoutItsRepairAndGivesNothingAway() throws Exception {
        DrillFolder drill = new Drills(COURSE.root()).named("ghost-broker");
        String repair = DrillScript.helpersOf(drill).text()
                + DrillScript.repairOf(drill).text();
        try (Stream<Path> files = Stream.concat(
                Files.walk(copy.resolve("drills")), Files.walk(installed.home().resolve("course/drills")))) {
            assertThat(files).isNotEmpty().noneMatch(file -> file.toString().endsWith(".sh"));
        }

        assertThat(installed
                        .lab(copy, "drill", "ghost-broker", "--seed=7")
                        .type("show\n")
                        .endsWith(1))
                .contains(
                        "--seed 7",
                        "A colleague writes",
                        "lab: the planner's commands are off",
                        "The symptom is still there")
                .doesNotContain("ghost", "The cause");
        assertThat(installed
                        .lab(copy, "drill", "ghost-broker", "--seed=7")
                        .type(repair)
                        .endsWith(0))
                .contains("The cause: broker", "What you did", "The shortest safe repair");
        assertThat(installed.lab(copy, "drill", "--list").endsWith(0)).contains("1 of 8 done");
    }

    @Test
    void anExportIsMarkedWithFeedback() throws Exception {
        ExerciseFolder alter = COURSE.exercise("3");
        String java = Files.readString(alter.solution());
        String script = Files.readString(alter.shellSolution());
        Path export = folder.resolve("export.zip");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(export))) {
            for (var file : Map.of(
                            "A_1_assignsubmission_file/Answers (1).java",
                            ("\uFEFF" + java).getBytes(UTF_8),
                            "B_2_assignsubmission_file/Answers.java",
                            (java + "// 파티션").getBytes(Charset.forName("x-windows-949")),
                            "c_LATE_3_30_answers-1.sh",
                            ("\uFEFF" + script.replace("\n", "\r\n")).getBytes(UTF_16LE),
                            "<d>_4_40_answers.sh",
                            "keyMoves() { echo '<b>'; }".getBytes(UTF_8),
                            "e_5_50_work.rar",
                            new byte[1],
                            "list.pdf",
                            new byte[1])
                    .entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }

        String output = installed
                .lab(copy, "grade", export, "--exercise=3", "--feedback=../feedback")
                .endsWith(1);

        assertThat(output)
                .contains(
                        "A (1),1,1,1,3,",
                        "B (2),1,1,1,3,",
                        "c (3),1,1,1,3,handed in late",
                        "<d> (4),0,0,0,0,",
                        "e (5),,,,,not marked: e_5_50_work.rar: only zip archives",
                        "1 student has empty cells",
                        "Not marked: list.pdf");
        assertThat(copy.resolve("target/grade/files.csv"))
                .content()
                .contains("A (1),A_1_assignsubmission_file/Answers (1).java,03-alter,", ",list.pdf,,")
                .hasLineCount(7);
        assertThat(folder.resolve("feedback").toFile().listFiles())
                .hasSize(5)
                .allSatisfy(page -> assertThat(page).content().doesNotContain("<b>", "<d>"))
                .anySatisfy(page -> assertThat(page).content().contains("0 of 3 tasks", "&lt;b&gt;"));
    }
}
