package org.partitionlab.classroom.internal.marking;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.partitionlab.classroom.internal.marking.Sorted.ALTER;
import static org.partitionlab.classroom.internal.marking.Sorted.java;
import static org.partitionlab.classroom.internal.marking.Sorted.script;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.partitionlab.classroom.internal.setup.StudentCopy;

/** What only a real disk or zip can show, and that they are sorted as {@link InMemory} is. */
class RealFilesTest {
    /** Where a zip's directory has an entry's checksum, and its size when unpacked. */
    private static final int CHECKSUM = 16;

    private static final int SIZE = 24;

    @TempDir
    Path folder;

    private final Tree tree = new Tree();

    private Sorted sorted() throws IOException {
        return Sorted.of(tree.writeTo(folder));
    }

    private static byte[] withLastEntrys(int field, int value, byte[] zip) {
        int entry = new String(zip, ISO_8859_1).lastIndexOf("PK\1\2");
        return ByteBuffer.wrap(zip)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(entry + field, value)
                .array();
    }

    static LongStream seeds() {
        return LongStream.range(0, Long.getLong("marking.seeds", 20));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aGeneratedClassIsSortedAsInMemory(long seed) throws IOException {
        GeneratedClass generated = new GeneratedClass(seed);

        assertSortedAsInMemory(generated.tree(generated.students), generated.given());
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/marking/layouts.txt", delimiter = '|')
    void eachLayoutIsSortedAsInMemory(String paths) throws IOException {
        assertSortedAsInMemory(LayoutsTest.treeOf(paths), paths.substring(0, paths.indexOf('/')));
    }

    private void assertSortedAsInMemory(Tree files, String given) throws IOException {
        assertThat(Sorted.of(files.writeTo(folder).resolve(given)).all())
                .isEqualTo(Sorted.of(files, given).all());
    }

    @Test
    void findersZipHasItsNamesAsWrittenAndAnOddNameChangesNoOther() throws IOException {
        byte[] zip = new Tree()
                .fromFinder(true)
                .with("반/김민준/answers.sh", script(ALTER, "a"))
                .with("반/Zoë/answers.sh", script(ALTER, "b"))
                .with("반/Ren?/answers.sh", script(ALTER, "c"))
                .zip();
        // This byte is an accented e in the format's own code page, and is not UTF-8.
        tree.with(
                "a.zip",
                new String(zip, ISO_8859_1).replace("Ren?", "Ren\u0082").getBytes(ISO_8859_1));

        assertThat(sorted().used(ALTER)).isEqualTo(Map.of("김민준", "a", "Zoë", "b", "René", "c"));
    }

    @Test
    void whatCannotBeReadIsNamedWithTheReasonAndIsNoZero() throws IOException {
        byte[] good = new Tree().with("answers.sh", script(ALTER, "x")).zip();
        tree.with("a.zip", "no zip")
                .with("b/work.rar", "")
                .with("c/essay.docx", "")
                .with("d/Answers.java", "class Answers {}")
                .with("e.zip/Answers.java", new byte[2 << 20])
                .with("f.zip/2.zip/3.zip/4.zip/Answers.java", java(ALTER, "f"))
                .with("g/answers.sh", script(ALTER, "g").getBytes(UTF_16LE))
                .with("h.zip", withLastEntrys(CHECKSUM, 1, good))
                .with("i.zip/" + "deep/".repeat(5000) + "answers.sh", script(ALTER, "i"))
                .with("j/", "")
                .with("k/answers.sh", "")
                .with("list.pdf", "");
        tree.writeTo(folder);
        Files.createSymbolicLink(folder.resolve("j/answers.sh"), folder.resolve("g/answers.sh"));

        Sorted sorted = Sorted.of(folder);

        assertThat(sorted.used(ALTER).values()).containsOnly("?");
        assertThat(sorted.rows().keySet().stream().map(sorted::notes).toList())
                .zipSatisfy(
                        List.of(
                                "a.zip: it is damaged, has a password, or is no zip",
                                "work.rar: only zip archives",
                                "no answers file among essay.docx",
                                "of no exercise",
                                "limit of 1 MB",
                                "zips are nested deeper",
                                "save it as UTF-8",
                                "answers.sh: its data in the zip is damaged",
                                "folders are nested deeper",
                                "it is a link",
                                "answers.sh: it is empty"),
                        (notes, words) -> assertThat(notes).contains(words));
        assertThat(sorted.files().get(0).line()).startsWith("list.pdf: it is no answers file");
    }

    @Tag("exhaustive")
    @ParameterizedTest
    @ValueSource(strings = {"%s.zip/", "class.zip/%s/"})
    void oneStudentsHundredMegabytesCostNobodyElse(String form) throws IOException {
        byte[] script = ("#" + "x".repeat(999_999)).getBytes(ISO_8859_1);
        for (int number = 0; number <= 100; number++) {
            tree.with(form.formatted("bob") + number + ".sh", script);
        }
        List.of("ann", "bob", "cat").forEach(name -> tree.with(form.formatted(name) + "a.sh", script(ALTER, name)));

        Sorted sorted = sorted();

        assertThat(sorted.used(ALTER)).isEqualTo(Map.of("ann", "ann", "bob", "?", "cat", "cat"));
        assertThat(sorted.notes("bob")).contains("limit of 100 MB");
    }

    @ParameterizedTest
    @ValueSource(strings = {"video.mp4", "more.zip"})
    void oneStudentsGigabyteCostsNobodyElse(String large) throws IOException {
        byte[] zip =
                new Tree().with("a.sh", script(ALTER, "bob")).with(large, "").zip();
        tree.with("class.zip/ann/a.sh", script(ALTER, "ann"))
                .with("class.zip/bob.zip", withLastEntrys(SIZE, 1_000_000_001, zip))
                .with("class.zip/cat/a.sh", script(ALTER, "cat"));

        Sorted sorted = sorted();

        assertThat(sorted.used(ALTER)).isEqualTo(Map.of("ann", "ann", "bob", "?", "cat", "cat"));
        assertThat(sorted.notes("bob")).startsWith("not marked: bob.zip: ").endsWith("limit of 1 GB");
    }

    @Tag("exhaustive")
    @Test
    void entriesCountForEachStudentAndNotForTheClass() throws IOException {
        for (int number = 0; number < 100_000; number++) {
            tree.with("class.zip/bob_2_assignsubmission_file/" + number + "/", "");
        }
        tree.with("class.zip/bob_2_assignsubmission_file/a.sh", script(ALTER, "bob"))
                .with("class.zip/cat_3_assignsubmission_file/a.sh", script(ALTER, "cat"));

        Sorted sorted = Sorted.of(tree.writeTo(folder).resolve("class.zip"));

        assertThat(sorted.used(ALTER)).isEqualTo(Map.of("bob (2)", "?", "cat (3)", "cat"));
        assertThat(sorted.notes("bob (2)")).contains("100,000 entries");
    }

    @Test
    void aWholeCopyOfTheCourseNeedsNoNote() throws IOException {
        Path copy = folder.resolve("kim/partition-lab");
        StudentCopy.write(Sorted.ROOT, copy);
        tree.with("kim/partition-lab/exercises/03-alter/answers.sh", script(ALTER, "kim"))
                .with("kim/partition-lab/exercises/03-alter/target/lab/answers.sh", script(ALTER, "built"));

        Sorted sorted = sorted();

        assertThat(sorted.used(ALTER)).isEqualTo(Map.of("kim", "stub+kim"));
        assertThat(sorted.notes("kim")).isEmpty();
        assertThat(Sorted.of(copy).used(ALTER)).isEqualTo(Map.of("partition-lab", "stub+kim"));
    }

    @Test
    void anInputThatCannotBeOpenedIsAnErrorAndNoStudent() throws IOException {
        Path zip = tree.with("class.zip", "cut short").writeTo(folder).resolve("class.zip");

        assertThatThrownBy(() -> Sorted.of(zip)).hasMessageContaining("class.zip: it is damaged");
    }

    @Test
    void aZipWritesNothing() throws IOException {
        tree.with("class/a.zip/../../Answers.java", java(ALTER, "a")).writeTo(folder);

        assertThat(Sorted.of(folder.resolve("class")).used(ALTER)).isEqualTo(Map.of("a", "a"));
        assertThat(folder.toFile().list()).containsExactly("class");
    }
}
