package org.partitionlab.runner.internal.marking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.partitionlab.course.internal.catalog.ExerciseFolder;

class InboxTest {
    private static final List<ExerciseFolder> COURSE =
            ExerciseFolder.all(Path.of("").toAbsolutePath().getParent());
    private static final ExerciseFolder ALTER = COURSE.get(2);
    private static final String JAVA = "package " + ALTER.packageName() + ";\nclass Answers {}\n";

    @TempDir
    Path folder;

    private static byte[] zip(Map<String, byte[]> entries) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (var entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        }
        return bytes.toByteArray();
    }

    private static byte[] java(String remark) {
        return (JAVA + "// " + remark).getBytes(UTF_8);
    }

    private void hand(String name, byte[] content) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.write(folder.resolve(name), content);
    }

    /** For each student, the files that are used, and then the notes. */
    private static Map<String, String> outcome(Path given) throws IOException {
        Map<String, String> all = new TreeMap<>();
        for (Submission submission : Inbox.read(given).submissions()) {
            Submission.Choice choice = submission.choose(ALTER, COURSE);
            all.put(
                    submission.student(),
                    Stream.of(
                                    choice.java().stream().map(HandedIn::name),
                                    choice.script().stream().map(HandedIn::name),
                                    choice.notes().stream(),
                                    submission.notes(COURSE).stream())
                            .flatMap(part -> part)
                            .collect(joining(" | ")));
        }
        return all;
    }

    @Test
    void workIsFoundHoweverItArrives() throws IOException {
        hand(
                "김민준_101_assignsubmission_file/Answers.java",
                (JAVA + "// 파티션 늘리기").getBytes(Charset.forName("x-windows-949")));
        hand(
                "Student B_102_assignsubmission_file_/answers (1).sh",
                "\uFEFFgrowOrders() {\r\n:\r\n}\r\n".getBytes(UTF_8));
        hand("studentc_LATE_103_9001_Answers-1.java", ("\uFEFF" + JAVA).getBytes(UTF_8));
        hand("d.zip", zip(Map.of("work\\Answers.java", java(""), "__MACOSX/._Answers.java", new byte[] {0, 5})));
        hand(
                "f/work_2026_12_25.zip",
                zip(Map.of("src/Answers.java", java(""), "backup/Answers-1.java.txt", java("given up"))));
        hand("e.java", JAVA.getBytes(StandardCharsets.UTF_16));

        assertThat(outcome(folder))
                .isEqualTo(Map.of(
                        "김민준 (101)",
                        "Answers.java",
                        "Student B (102)",
                        "answers (1).sh",
                        "studentc (103)",
                        "studentc_LATE_103_9001_Answers-1.java | handed in late",
                        "d",
                        "Answers.java",
                        "e",
                        "e.java",
                        "f",
                        "Answers.java"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "%s_7_assignsubmission_file/",
                "week 1/%s_7_assignsubmission_file/",
                "%s_7_70_",
                "%s/",
                "class/%s/"
            })
    void anExportIsReadByItselfOrInAFolder(String form) throws IOException {
        hand(
                "export.zip",
                zip(Map.of(
                        form.formatted("a") + "Answers.java", java(""),
                        form.formatted("b") + "work.zip", zip(Map.of("Answers.java", java(""))))));

        for (Path given : List.of(folder, folder.resolve("export.zip"))) {
            assertThat(outcome(given).entrySet())
                    .extracting(student -> student.getKey().replace(" (7)", "") + " "
                            + student.getValue().endsWith("Answers.java"))
                    .containsExactly("a true", "b true");
        }
    }

    @Test
    void whereFilesCompeteTheNoteSaysWhichWasUsed() throws IOException {
        hand("a/Answers.java", java("first"));
        hand("a/Answers (1).java", java("second"));
        hand("b/solutions/Answers.java", java(""));
        hand("c/solutions/03-alter/Answers.java", java("the course's own"));
        hand("c/exercises/03-alter/answers.sh", Files.readAllBytes(ALTER.shellStub()));

        assertThat(outcome(folder).values())
                .satisfiesExactly(
                        a -> assertThat(a).endsWith("used Answers (1).java, and not Answers.java"),
                        b -> assertThat(b).startsWith("Answers.java |").contains("a folder called solutions"),
                        c -> assertThat(c)
                                .startsWith("answers.sh |")
                                .endsWith("and not solutions/03-alter/Answers.java"));
    }

    @Test
    void whatIsNotMarkedIsNamedWithTheReason() throws IOException {
        hand("a.zip", "no zip".getBytes(UTF_8));
        hand("b/work.rar", new byte[1]);
        hand("c/essay.docx", new byte[1]);
        hand("d/Answers.java", "class Answers {}".getBytes(UTF_8));
        hand("e.zip", zip(Map.of("Answers.java", new byte[2 << 20])));
        hand(
                "f.zip",
                zip(Map.of(
                        "2.zip", zip(Map.of("3.zip", zip(Map.of("4.zip", zip(Map.of("Answers.java", java(""))))))))));
        hand("list.pdf", new byte[1]);

        assertThat(List.copyOf(outcome(folder).values()))
                .zipSatisfy(
                        List.of(
                                "is no zip",
                                "only zip archives",
                                "no answers file among essay.docx",
                                "of no exercise",
                                "limit of 1 MB",
                                "nested deeper"),
                        (notes, words) -> assertThat(notes).contains(words));
        assertThat(Inbox.read(folder).unmarked()).singleElement().asString().startsWith("list.pdf: ");
    }

    @Test
    void aZipWritesNothing() throws IOException {
        hand("class/a.zip", zip(Map.of("../../Answers.java", java(""))));

        assertThat(outcome(folder.resolve("class"))).isEqualTo(Map.of("a", "Answers.java"));
        assertThat(folder.toFile().list()).containsExactly("class");
    }
}
