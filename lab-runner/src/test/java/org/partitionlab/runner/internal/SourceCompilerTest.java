package org.partitionlab.runner.internal;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.partitionlab.runner.internal.AlterAnswer.ALTER;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SourceCompilerTest {
    private static final String ANSWER = "package " + ALTER.packageName() + ";\r\n// Zoë\r\nclass Answers {}\r\n";

    @TempDir
    Path folder;

    private void compile(byte[] saved) throws IOException, SourceCompiler.Rejected {
        try (SourceCompiler compiler = new SourceCompiler()) {
            compiler.answers(ALTER, Files.write(folder.resolve("Answers.java"), saved), folder);
        }
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, true", "UTF-16LE, true", "UTF-16BE, true", "windows-1252, false"})
    void anAnswerCompilesHoweverItIsSaved(String encoding, boolean marked) throws Exception {
        compile(((marked ? "\uFEFF" : "") + ANSWER).getBytes(encoding));

        assertThat(folder).isDirectoryRecursivelyContaining("glob:**/Answers.class");
    }

    @Test
    void anErrorInUtf16HasItsFileAndLine() {
        assertThatThrownBy(() -> compile(("\uFEFF" + ANSWER + "oops").getBytes(UTF_16LE)))
                .hasMessageContaining("Answers.java:4: ");
    }

    @Test
    void utf16WithNoMarkIsRejectedWithTheCause() {
        assertThatThrownBy(() -> compile(ANSWER.getBytes(UTF_16LE)))
                .isInstanceOf(SourceCompiler.Rejected.class)
                .hasMessageContaining("Save it as UTF-8");
    }
}
