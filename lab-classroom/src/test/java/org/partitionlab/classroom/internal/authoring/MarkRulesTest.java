package org.partitionlab.classroom.internal.authoring;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MarkRulesTest {
    private static final String UNMARKED = """
            = Growing

            == Tasks

            In Java, each task is a method.

            === Task 1: Predict the leader

            == Hints

            === Hints for task 1

            . Look.
            . Count. In Java, use `size()`.
            """;

    @TempDir
    Path folder;

    private List<String> faultsOf(String lesson) throws IOException {
        return MarkRules.faultsOf(Files.writeString(folder.resolve("README.adoc"), lesson, ISO_8859_1)).stream()
                .map(fault -> fault.problem() + " " + fault.nextStep())
                .toList();
    }

    @Test
    void eachLineThatNeedsAMarkIsNamedWithThatMark() throws IOException {
        assertThat(faultsOf(UNMARKED))
                .satisfiesExactly(
                        fault -> assertThat(fault).startsWith("Line 7:").contains("[.prediction]"),
                        fault -> assertThat(fault)
                                .startsWith("Line 14:")
                                .endsWith("[.in-file]#In Java, use `size()`.#"));
    }

    @Test
    void eitherRoleAndASpanOverTwoLinesSettleIt() throws IOException {
        String marked = UNMARKED.replace("In Java, use `size()`.", "[.in-file]#Or not.\nIn Java, use `size()`.#");

        assertThat(faultsOf(marked.replace("=== Task", "[.prediction]\n=== Task")))
                .isEmpty();
        assertThat(faultsOf(marked.replace("=== Task", "[.task]\n=== Task"))).isEmpty();
    }

    @Test
    void aLetterOfAnOldCodePageIsNamed() throws IOException {
        assertThat(faultsOf("= Growing\n\nÜber\n"))
                .containsExactly("Line 3 has a letter that is not UTF-8. Save the file as UTF-8.");
    }
}
