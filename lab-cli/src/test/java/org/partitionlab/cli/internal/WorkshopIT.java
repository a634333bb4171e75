package org.partitionlab.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.course.internal.catalog.CourseFolder;
import org.partitionlab.course.internal.catalog.DrillFolder;
import org.partitionlab.course.internal.catalog.DrillScript;
import org.partitionlab.course.internal.catalog.ExerciseFolder;

/** A workshop from the package: hand out a choice, drill, collect and mark. */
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
        copy = installed.studentsCopy("course", "3,6");
    }

    @Test
    void aDrillIsRepairedInAStudentsCopy() throws Exception {
        DrillFolder drill = new DrillFolder(COURSE.root(), "ghost-broker");
        String repair = DrillScript.helpersOf(drill).text()
                + DrillScript.repairOf(drill).text();

        assertThat(installed.lab(copy, "drill", "2", "--seed=7").type(repair).endsWith(0))
                .contains("--seed 7", "The cause: broker", "What you did", "The shortest safe repair");
        assertThat(Ran.in(copy, "drill", "--list").succeeded().out()).contains("1 of 8 done");
    }

    @Test
    void aBadSubmissionCostsOnlyItsOwnMarks() throws Exception {
        String solution = Files.readString(COURSE.exercise("3").solution());
        String task3 = "return hash % partitionsBefore != hash % partitionsAfter;";
        Map<String, String> work = Map.of(
                "=1+1", solution.replace(task3, "System.exit(0); return true;"),
                "broken", solution.replace(task3, "oops"),
                "good", solution + "// 파티션");
        for (Map.Entry<String, String> student : work.entrySet()) {
            Files.writeString(
                    Files.createDirectories(folder.resolve("class").resolve(student.getKey()))
                            .resolve("Answers.java"),
                    student.getValue(),
                    Charset.forName("x-windows-949"));
        }
        Files.createDirectories(folder.resolve("class/absent"));

        installed
                .lab(copy, "grade", "../class", "--exercise=3", "--out=../marks.csv")
                .endsWith(0);

        assertThat(Files.readAllLines(folder.resolve("marks.csv")))
                .satisfiesExactly(
                        header -> assertThat(header)
                                .isEqualTo("\uFEFFstudent,03-alter task 1,03-alter task 2,03-alter task 3,total,notes"),
                        row -> assertThat(row).startsWith("'=1+1,1,1,0,2,").contains("System.exit"),
                        row -> assertThat(row).isEqualTo("absent,0,0,0,0,03-alter: missing"),
                        row -> assertThat(row)
                                .startsWith("broken,0,0,0,0,")
                                .contains("does not compile: Answers.java:"),
                        row -> assertThat(row).isEqualTo("good,1,1,1,3,"));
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
                        "c (3),1,1,1,3,handed in late",
                        "<d> (4),0,0,0,0,",
                        "e (5),,,,,not marked: e_5_50_work.rar: only zip archives",
                        "1 student has empty cells",
                        "Not marked: list.pdf");
        assertThat(copy.resolve("target/grade/files.csv"))
                .content()
                .contains("A (1),A_1_assignsubmission_file/Answers (1).java,03-alter,", ",list.pdf,,")
                .hasLineCount(6);
        assertThat(folder.resolve("feedback").toFile().listFiles())
                .hasSize(4)
                .allSatisfy(page -> assertThat(page).content().doesNotContain("<b>", "<d>"))
                .anySatisfy(page -> assertThat(page).content().contains("0 of 3 tasks", "&lt;b&gt;"));
    }
}
