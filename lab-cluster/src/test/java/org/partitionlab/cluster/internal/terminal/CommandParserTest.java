package org.partitionlab.cluster.internal.terminal;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.partitionlab.cluster.internal.terminal.CommandLine.Kind;
import org.partitionlab.cluster.internal.terminal.CommandLine.Redirect;

class CommandParserTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "tool --topic 'a b'",
                "  $ tool --topic \"a b\"\n",
                "> tool --topic a\\ b # a remark",
                "tool \\\n  --topic \\  \r\n  'a b'",
                "tool\n  --topic 'a b'",
                "\uFEFF$\u00A0tool\u00A0--topic\u00A0'a b'",
                "tool –topic “a b”",
                "$> tool --topic 'a b'",
                ">tool --topic 'a b'",
                "lab> tool --topic 'a b'",
                "[admin@node-01 bin]$ tool --topic 'a b'",
                "[root@node-01 ~]# tool --topic 'a b'",
                "admin@node:~/kafka$ tool --topic 'a b'",
                "(base) me@laptop kafka % tool --topic 'a b'",
                "bash-5.1$ tool --topic 'a b'",
                "/opt/kafka $ tool --topic 'a b'",
                "PS C:\\kafka> tool --topic 'a b'",
                "tool —topic ‘a b’",
                "# what it does\ntool --topic 'a b'"
            })
    void pastedFormsReadAlike(String pasted) throws Refusal {
        assertThat(CommandParser.parse(pasted).words()).containsExactly("tool", "--topic", "a b");
    }

    @Test
    void anyQuotedWordComesBackUnchanged() throws Refusal {
        Random random = new Random(1);
        String alphabet = "a \t\n\\'\"$#|;&<>–“가";
        for (int round = 0; round < 2000; round++) {
            String word = random.ints(random.nextInt(8), 0, alphabet.length())
                    .mapToObj(at -> alphabet.substring(at, at + 1))
                    .collect(joining());

            assertThat(CommandParser.parse("tool '" + word.replace("'", "'\\''") + "'")
                            .words())
                    .containsExactly("tool", word);
        }
    }

    @Test
    void aHereDocumentIsTakenAsItIs() throws Refusal {
        assertThat(CommandParser.parse("cat > a.json <<'EOF'\n--x # “y” $z\n\nEOF\n")
                        .redirects())
                .containsExactly(
                        new Redirect(Kind.OUTPUT, "a.json"), new Redirect(Kind.HERE_DOCUMENT, "--x # “y” $z\n\n"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiterString = " => ",
            quoteCharacter = '`',
            value = {
                "tool 'open => never closed",
                "tool | grep x => one command at a time",
                "`tool\nother` => Another starts at: other",
                "tool --topic <name> => placeholder",
                "tool > => needs a name",
                "cat <<EOF => no last line",
                "` ` => empty"
            })
    void whatCannotBeReadIsRefusedWithTheCause(String command, String cause) {
        assertThatThrownBy(() -> CommandParser.parse(command))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "docker exec -it node1 kafka-topics",
                "sudo docker compose exec kafka-cluster kafka-topics.sh",
                "kubectl -n kafka-cluster exec -it kafka-0 -- bin/kafka-topics.sh",
                "bin\\windows\\kafka-topics.bat",
                "C:\\kafka>.\\bin\\windows\\kafka-topics.bat",
                "C:\\kafka\\bin\\windows\\kafka-topics.bat"
            })
    void whatStandsBeforeTheToolIsDropped(String start) throws Refusal {
        CommandLine line = CommandParser.parse(start + " --list > out.txt");

        assertThat(ToolNames.find(line.words()).script()).isEqualTo("kafka-topics.sh");
        assertThat(line.words()).hasSize(2);
        assertThat(line.redirects()).containsExactly(new Redirect(Kind.OUTPUT, "out.txt"));
    }
}
