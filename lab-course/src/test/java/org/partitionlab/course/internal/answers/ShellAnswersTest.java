package org.partitionlab.course.internal.answers;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Named.named;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.course.internal.record.Unsolved;

/** An {@code answers.sh} as people save and mistype it, in a real bash but with no cluster. */
class ShellAnswersTest {
    private static final String RIGHT = """
            # 주석
            keyMoves() {
                if [ $(($1 % $2)) -ne $(($1 % $3)) ]; then echo true; else echo false; fi
            }
            """;

    @TempDir
    Path folder;

    interface Methods {
        boolean keyMoves(int hash, int before, int after);
    }

    private ShellAnswers saved(byte[] script) throws IOException {
        Answerer stub = call -> {
            throw new ToDo();
        };
        return new ShellAnswers(
                stub, Files.write(folder.resolve("answers.sh"), script), "answers.sh", home -> List.of());
    }

    private static Object keyMoves(ShellAnswers answers, int hash) throws Throwable {
        List<Object> arguments = List.of(hash, 4, 6);
        Method method = Methods.class.getMethod("keyMoves", int.class, int.class, int.class);
        return answers.answer(new AnswerCall(method, arguments, arguments, Optional.empty(), Optional.empty()));
    }

    static Stream<Named<byte[]>> rightFiles() {
        return Stream.of(
                named("from a Windows editor", ("\uFEFF" + RIGHT.replace("\n", "\r\n")).getBytes(UTF_8)),
                named("old line ends", RIGHT.replace('\n', '\r').getBytes(UTF_8)),
                named("spaces from a web page", RIGHT.replace(' ', '\u00A0').getBytes(UTF_8)),
                named("a comment in a code page", RIGHT.getBytes(Charset.forName("EUC-KR"))),
                named("UTF-16", ("\uFEFF" + RIGHT).getBytes(UTF_16LE)));
    }

    @ParameterizedTest
    @MethodSource("rightFiles")
    void howAFileWasSavedChangesNoResult(byte[] script) throws Throwable {
        try (ShellAnswers answers = saved(script)) {
            assertThat(keyMoves(answers, 5)).isEqualTo(true);
            assertThat(keyMoves(answers, 13)).isEqualTo(false);
        }
    }

    static Stream<Arguments> mistakes() {
        return Stream.of(
                arguments(List.of("curly quotes"), "keyMoves() { echo “true (I think)”; }".getBytes(UTF_8)),
                arguments(List.of("UTF-16", "UTF-8"), RIGHT.getBytes(UTF_16LE)),
                arguments(
                        List.of("answers.sh: line 4", "syntax error"),
                        RIGHT.replace("; fi", "").getBytes(UTF_8)),
                arguments(List.of("the planner is not there in answers.sh"), "keyMoves() { plan; }".getBytes(UTF_8)),
                arguments(List.of("true or false", "\"maybe\""), "keyMoves() { echo maybe; }".getBytes(UTF_8)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("mistakes")
    void aMistakeIsWrongAndItsCauseIsNamed(List<String> words, byte[] script) throws IOException {
        try (ShellAnswers answers = saved(script)) {
            assertThatThrownBy(() -> keyMoves(answers, 5)).isInstanceOfSatisfying(Unsolved.class, unsolved -> {
                assertThat(unsolved.verdict().outcome()).isEqualTo(Outcome.WRONG);
                assertThat(unsolved.verdict().reason()).contains(words);
            });
        }
    }
}
