package org.partitionlab.shell.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.partitionlab.cluster.CommandResult;
import org.partitionlab.support.internal.UserText;

/** Piped input of {@code ./lab up}. */
class EveryLineTest {
    private static final ClusterControl NO_CLUSTER = ClusterControl.none("no cluster");

    @TempDir
    Path folder;

    @TempDir
    Path logs;

    static CommandResult piped(ClusterControl control, String script, Path folder, Path logs) throws Exception {
        Path out = logs.resolve("out");
        Path err = logs.resolve("err");
        try (Shell shell = new Shell(folder, () -> control, List.of(ClusterCommands.WAIT), Shell.Use.PERSON)) {
            int status = shell.runEveryLine(
                    UserText.lines(new ByteArrayInputStream(script.getBytes(UTF_8))),
                    bash -> bash.redirectOutput(out.toFile()).redirectError(err.toFile()));
            return new CommandResult(
                    script, status, UserText.read(out), UserText.read(err), UserText.read(out) + UserText.read(err));
        }
    }

    private CommandResult piped(String script) throws Exception {
        return piped(NO_CLUSTER, script, folder, logs);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            false => true
            false || true => false
            false && true => false
            true && false => true
            ! true => false
            if false; then :; fi => false
            false | true => false
            true | false => true
            { false; true; } | cat => false
            seq 2 | while read n; do false; true; done => true
            (false; true) => true
            (false; true) || true => false
            f() { false; true; }; f => true
            f() { false; true; }; f || true => false
            echo $(false) => false
            x=$(false; true) => false
            x=$(false) => true
            false & builtin wait => false
            false & wait $! => true
            { false; true; } & builtin wait => false
            (false) & builtin wait => false
            f() { false; }; f & builtin wait => false
            { false; } & wait $! => true
            false; { true; } & builtin wait => true
            (false; true) 2>&1 && echo '&' >&1; (false; true) => true
            layout nowhere 2>/dev/null => true
            bash -c 'false; true' => false
            """)
    void aScriptFailsWhereSetEWouldHaveStoppedIt(String line, boolean stops) throws Exception {
        String script = line + "\necho went on\n";
        try (Shell plain = new Shell(null, () -> NO_CLUSTER, List.of(), Shell.Use.PERSON)) {
            CommandResult strict = plain.run("echo ${BASH_VERSINFO[0]}; set -e\n" + script, List.of(), true);
            // Bash 3.2 goes on after a subshell that has stopped. The lab counts that on every bash.
            assertThat(strict.succeeded())
                    .isIn(!stops, !stops || strict.stdout().startsWith("3\n"));
        }

        CommandResult result = piped(script);

        assertThat(result.exitStatus()).as(result.output()).isEqualTo(stops ? 1 : 0);
        assertThat(result.stderr()).isEqualTo(stops ? "lab: the command that ends on line 1 failed.\n" : "");
        assertThat(result.stdout()).endsWith("went on\n");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            kafka-topics.sh --describe --topic <name> => <name> looks like a placeholder
            kafka-topics.sh --topic <name> --describe => <name> looks like a placeholder
            kafka-console-producer.sh --topic none => needs its records in a here-document
            echo x > $KAFKA_HOME/bin/kafka-topics.sh => would empty the tool
            done => syntax error
            """)
    void aLineThatCannotRunIsExplainedOnceAndTheNextOneRuns(String line, String cause) throws Exception {
        CommandResult result = piped("echo first\n" + line + "\necho last\n");

        assertThat(result.exitStatus()).isOne();
        assertThat(result.stderr()).containsOnlyOnce(cause).containsOnlyOnce("ends on line 2 failed");
        assertThat(result.stdout()).isEqualTo("first\nlast\n");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            cat > a <<EOF => has no last line
            for n in 1; do => nothing was run
            echo it's => nothing was run
            """)
    void aCommandThatNeverEndsFails(String line, String cause) throws Exception {
        CommandResult result = piped(line + "\necho last\n");

        assertThat(result.exitStatus()).isOne();
        assertThat(result.stderr()).contains(cause);
        assertThat(result.stdout()).isEmpty();
    }

    @Test
    void noCommandReadsTheScriptAndStatusesPassOn() throws Exception {
        CommandResult result = piped("""
                cat
                if false; then
                    echo <never>
                    echo never
                fi
                false && true
                echo $?
                quit 7
                """);

        assertThat(result.output()).isEqualTo("1\n");
        assertThat(result.exitStatus()).isEqualTo(7);
    }

    @Test
    void aJobOfSeveralLinesFailsNothingAndTheLinesAroundItStillDo() throws Exception {
        CommandResult result = piped("(false; true)\nfor n in 1; do\n  false\ndone &\n(false; true)\nbuiltin wait\n");

        assertThat(result.stderr().lines())
                .containsExactly(
                        "lab: the command that ends on line 1 failed.", "lab: the command that ends on line 5 failed.");
    }

    @Test
    void waitWaitsForJobsAndThenForTheCluster() throws Exception {
        String script = "{ help >/dev/null; echo job; } &\nwait $!\n{ help >/dev/null; echo job; } &\nwait\n";

        CommandResult result = piped(script);

        assertThat(result.stdout()).isEqualTo("job\njob\n");
        assertThat(result.stderr()).isEqualTo("lab: no cluster\nlab: the command that ends on line 4 failed.\n");
    }
}
