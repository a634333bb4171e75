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
                .containsSubsequence(
                        "--seed 7", "DONE ", "The cause: broker", "What you did", "The shortest safe repair");
        assertThat(Ran.in(copy, "drill", "--list").succeeded().out()).contains("1 of 12 done");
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
    void workByFileAndByHandIsHandedInAndMarkedAndNotRunTwice() throws Exception {
        Path own = installed.studentsCopy("kims", "3");
        Files.writeString(
                own.resolve("exercises/03-alter/answers.sh"),
                "addPartitions() { kafka-topics.sh --alter --topic \"$1\" --partitions 99; }\n"
                        + "keyMoves() { if (($1 % $2 != $1 % $3)); then echo true; else echo false; fi; }\n");
        installed
                .lab(own, "try", "3", "1")
                .type("kafka-topics.sh --alter --topic orders --partitions 7\n")
                .endsWith(0);
        assertThat(installed.lab(own, "hand-in", "../kim").endsWith(0))
                .contains("answers.sh; task 1 by hand: DONE", "./lab run 03-alter");

        assertThat(installed
                        .lab(copy, "grade", "../kim.zip", "--exercise=3", "--seed=5", "--feedback=../kims-page")
                        .endsWith(0))
                .contains("kim,0,0,1,1,", "earns no mark: DONE 03-alter task 1")
                .doesNotContain("nothing new to run");
        assertThat(folder.resolve("kims-page/kim.html"))
                .content()
                .contains("should have 8 partitions, but has 99", "--partitions 99", "./lab run 03-alter --seed 5");
        PageAudit.of(folder.resolve("kims-page/kim.html"));
        PageAudit.of(folder.resolve("kims-page/index.html"));
        assertThat(copy.resolve("target/grade/kim/by-hand/03-alter-task-1.txt"))
                .content()
                .contains("--partitions 7", "=> DONE");
        assertThat(installed
                        .lab(copy, "grade", "../kim.zip", "--exercise=3", "--seed=5", "--count-by-hand")
                        .endsWith(0))
                .contains("kim,1,0,1,2,0,", "1 student had nothing new to run");
    }

    @Test
    void withNoSandboxNothingIsRunUnlessTheInstructorSaysSo() throws Exception {
        Path programs = Files.createDirectories(folder.resolve("programs"));
        Files.writeString(
                programs.resolve("bwrap"), "#!/bin/sh\necho 'bwrap: No permissions to create new namespace'\nexit 1\n");
        assertThat(programs.resolve("bwrap").toFile().setExecutable(true)).isTrue();
        Path ran = folder.resolve("ran");
        Files.writeString(
                Files.createDirectories(folder.resolve("lone/mo")).resolve("answers.sh"),
                "keyMoves() { touch '" + ran + "'; }");
        Object[] grade = {
            "sh",
            "-c",
            "PATH=$0:$PATH exec \"$@\"",
            programs,
            installed.home().resolve("bin/lab"),
            "grade",
            "../lone",
            "--exercise=3"
        };

        assertThat(installed.start(copy, grade).endsWith(2))
                .contains("Nothing was marked", "does not start", "--no-sandbox");
        assertThat(ran).doesNotExist();

        installed
                .start(
                        copy,
                        Stream.concat(Stream.of(grade), Stream.of("--no-sandbox"))
                                .toArray())
                .endsWith(0);
        assertThat(ran).exists();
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
                .hasSize(5)
                .allSatisfy(page -> assertThat(page).content().doesNotContain("<b>", "<d>"))
                .anySatisfy(page -> assertThat(page).content().contains("0 of 3 tasks", "&lt;b&gt;"));
    }
}
