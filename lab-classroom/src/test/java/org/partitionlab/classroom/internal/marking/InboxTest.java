package org.partitionlab.classroom.internal.marking;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.partitionlab.classroom.internal.marking.Sorted.ALTER;
import static org.partitionlab.classroom.internal.marking.Sorted.java;
import static org.partitionlab.classroom.internal.marking.Sorted.script;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InboxTest {
    private final Tree tree = new Tree();

    @Test
    void workIsFoundHoweverItIsSaved() throws IOException {
        tree.with(
                        "김민준_101_assignsubmission_file/Answers.java",
                        java(ALTER, "파티션 a").getBytes("x-windows-949"))
                .with("B_102_assignsubmission_file_/answers (1).sh", "\uFEFFgrowOrders() {\r\n:\r\n}\r\n# b")
                .with("c_LATE_103_9001_Answers-1.java", "\uFEFF" + java(ALTER, "c"))
                .with("d.zip/work\\Answers.java", java(ALTER, "d"))
                .with("e.java", java(ALTER, "e").getBytes(UTF_16))
                .with("f/answers.txt", ("\uFEFF" + script(ALTER, "f")).getBytes(UTF_16LE))
                .with("g/homework", script(ALTER, "g"));

        Sorted sorted = Sorted.of(tree);

        assertThat(sorted.used(ALTER))
                .isEqualTo(Map.of(
                        "김민준 (101)", "a", "B (102)", "b", "c (103)", "c", "d", "d", "e", "e", "f", "f", "g", "g"));
        assertThat(sorted.notes("c (103)")).isEqualTo("handed in late");
        assertThat(sorted.notes("d")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "%s.zip/, 101, #.sh, 1000000, limit of 100 MB",
        "class.zip/%s/, 101, #.sh, 1000000, limit of 100 MB",
        "%s/, 101, #.sh, 1000000, limit of 100 MB",
        "class.zip/%s.zip/, 1, #.mp4, 1000000001, limit of 1 GB",
        "class.zip/%s/, 2, #.zip, 500000001, limit of 1 GB",
        "class.zip/%s/, 100000, .git/#, 1, 'limit of 100,000 entries'",
        "%s.zip/, 100000, .git/#, 1, 'limit of 100,000 entries'"
    })
    void aStudentWhoPassesALimitCostsNobodyElse(String form, int files, String name, long size, String note) {
        String bob = form.formatted("bob");
        IntStream.range(0, files)
                .forEach(number -> tree.withSize(bob + name.replace("#", Integer.toString(number)), size));
        List.of("ann", "bob", "cat").forEach(one -> tree.with(form.formatted(one) + "a.sh", script(ALTER, one)));

        Sorted sorted = Sorted.of(tree);

        assertThat(sorted.used(ALTER)).isEqualTo(Map.of("ann", "ann", "bob", "?", "cat", "cat"));
        assertThat(sorted.notes("bob")).startsWith("not marked: bob").endsWith(note);
    }

    @Test
    void aLargeFileOnADiskIsNeverUnpackedAndCostsNothing() {
        tree.withSize("bob/video.mp4", 2_000_000_000).with("bob/a.sh", script(ALTER, "bob"));

        assertThat(Sorted.of(tree).used(ALTER)).isEqualTo(Map.of("bob", "bob"));
    }

    /** A new module that fails here belongs in {@link Clutter}, and stays there when it is renamed. */
    @Test
    void theModulesInACopyOfThisReleaseOrAnEarlierOneAreNobodysWorkAndAStudentsOwnLabIs() {
        Stream.concat(
                        Stream.of("lab-input", "lab-playground", "lab-versions"),
                        Stream.of(Sorted.ROOT.toFile().list()))
                .filter(name -> name.startsWith("lab-"))
                .forEach(module -> tree.with("kim/" + module + "/src/Answers.java", java(ALTER, module)));
        tree.with("kim/pom.xml", "")
                .with("kim/exercises/03-alter/answers.sh", script(ALTER, "three"))
                .with("kim/lab-two/answers.sh", script(Sorted.CREATE, "two"))
                .with("lee/", "");

        Sorted sorted = Sorted.of(tree);

        assertThat(sorted.used("kim", ALTER)).isEqualTo("three");
        assertThat(sorted.used("kim", Sorted.CREATE)).isEqualTo("two");
        assertThat(sorted.notes("kim")).isEmpty();
    }

    @Test
    void noTwoStudentsShareAPageOnADiskThatIgnoresCase() {
        List.of("kim", "Kim", "a.b", "a:b", "x".repeat(50) + "Aa", "x".repeat(50) + "BB")
                .forEach(name -> tree.with("class.zip/" + name + "/a.sh", script(ALTER, name)));

        try (Inbox inbox = Inbox.of(InMemory.of(tree), "in", Sorted.SYLLABUS, Sorted.NOTHING)) {
            assertThat(inbox.submissions())
                    .extracting(submission -> submission.fileName().toLowerCase(Locale.ROOT))
                    .hasSize(6)
                    .doesNotHaveDuplicates();
        }
    }
}
