package org.partitionlab.shell.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.partitionlab.support.internal.UserText;

class PastedScriptTest {
    private static final Pastes PASTES = new Pastes(List.of("layout"), new ToolCalls(Path.of(""), Shell.Use.PERSON));

    private static String asBash(String transcript) {
        return new PastedScript(transcript.lines(), PASTES)
                .commands()
                .map(PastedScript.Command::text)
                .collect(joining());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "$",
                "$>",
                ">",
                "%",
                "lab>",
                "lab $",
                "kafka>",
                "[root@node-01 ~]#",
                "admin@node:~/kafka$",
                "(base) me@laptop kafka %",
                "/opt/kafka $",
                "/opt/kafka #",
                "~ #",
                "PS C:\\kafka>",
                "➜  kafka git:(main)"
            })
    void aPromptIsDroppedWithANote(String prompt) {
        assertThat(asBash(prompt + " bin/kafka-topics.sh --list > all"))
                .isEqualToIgnoringWhitespace(
                        "_lab_note " + Words.onOneLine(Pastes.dropped(prompt)) + "; bin/kafka-topics.sh --list > all");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "> empty.txt\n",
                ">kafka-notes.txt\n",
                "  layout\n",
                "[ -f a ] # layout\n",
                "~/tidy.sh # cat is not needed\n",
                "cat <<'A' <<-B\n$> layout\nA\n> layout\nB\n",
                "echo \"it's\n$ layout\n\"\n",
                "echo 'a \\ \n> layout'\n",
                "echo a \\\n> layout\n",
                "echo a b | cut -f2 -d\\ \nIFS=\\ \necho a\\\\ \n",
                "echo a |\n  kafka-console-producer.sh --topic t\n> empty.txt\n",
                "kafka-console-producer.sh --topic t <in\n> empty.txt\n"
            })
    void plainBashPassesUnchanged(String script) {
        assertThat(asBash(script)).isEqualTo(script);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "echo $((1 << 2))",
                "cat <<<word",
                "echo a # it's",
                "echo $'it\\'s'",
                "echo \"<<EOF\"",
                "cat <<EOF\n  EOF"
            })
    void theNextLineIsSeenAsACommand(String line) {
        assertThat(asBash(line + "\n$>layout")).endsWith("; layout\n");
    }

    @Test
    void whatAWebPageAddsIsTakenOut() {
        assertThat(asBash(".\\bin\\windows\\kafka-topics.bat \\  \n --list\ncat <<EOF\n  a\n  EOF \n"))
                .isEqualTo("kafka-topics.bat \\\n --list\ncat <<EOF\n  a\nEOF\n");
    }

    @Test
    void aBackslashContinuesALineWithNoSpaceInFrontOfIt() {
        assertThat(asBash("kafka-topics.sh --describe\\ \n --topic t\n"))
                .isEqualTo("kafka-topics.sh --describe\\\n --topic t\n");
    }

    @Test
    void typedRecordsBecomeTheProducersInputAndKeepTheirLines() {
        assertThat(asBash("sudo kafka-console-producer --topic t\n>it's $5\n>\n>layout\n>^C%\n> empty.txt\n"))
                .isEqualTo("<<<$'it\\047s $5\\nlayout' sudo kafka-console-producer --topic t\n\n\n\n\n> empty.txt\n");
    }

    @Test
    void aCommandComesBeforeTheNextLineIsRead() {
        InputStream nothingYet = new InputStream() {
            @Override
            public int read() {
                throw new AssertionError("That line has not been typed yet.");
            }
        };
        Stream<String> lines = UserText.lines(
                new SequenceInputStream(new ByteArrayInputStream("layout\n".getBytes(UTF_8)), nothingYet));

        assertThat(new PastedScript(lines, PASTES).commands().findFirst())
                .contains(new PastedScript.Command("layout\n", ""));
    }
}
