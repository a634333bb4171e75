package org.partitionlab.shell.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A person's bash, on a terminal that Linux's {@code script} provides. The command {@code mark} needs no cluster. */
@EnabledOnOs(OS.LINUX)
class KeyboardTest {
    private static final String PROMPT = "lab $ ";
    private static final ShellCommand MARK = new ShellCommand("mark WORD", "Print a word.", call -> {
                call.print("marked:" + String.join(",", call.arguments()) + "\n");
                return 0;
            })
            .completing((control, before, start) -> List.of("--completed"));

    /** It takes the tool's name, and shows what bash gives it. PipedPastesIT gives such records to Kafka's own. */
    private static final ShellCommand PRODUCER = new ShellCommand("kafka-console-producer", "", call -> {
        call.print("reading\n");
        String records = new String(call.streams().in().readAllBytes(), UTF_8);
        call.print("sent:" + records.lines().toList() + "\n");
        return 0;
    });

    @TempDir
    Path folder;

    @TempDir
    Path own;

    private Shell shell;
    private Process terminal;

    @BeforeEach
    void open() throws IOException {
        List<ShellCommand> commands = List.of(MARK, PRODUCER, ClusterCommands.WAIT);
        shell = new Shell(folder, () -> ClusterControl.none("no cluster"), commands, Shell.Use.PERSON);
        shell.keepHistoryIn(own.resolve("history"));
        // A build that runs in the background passes on that Ctrl-C is ignored.
        ProcessBuilder builder =
                new ProcessBuilder("env", "--default-signal=INT", "script", "-qec", shell.joinCommand(), "/dev/null");
        builder.environment().put("TERM", "xterm");
        terminal = builder.redirectErrorStream(true)
                .redirectOutput(own.resolve("screen").toFile())
                .start();
        awaitPromptAfter("");
    }

    @AfterEach
    void close() throws Exception {
        shell.close();
        try {
            // Bash writes its history as it ends, into a folder that is about to be deleted.
            assertThat(terminal.waitFor(1, TimeUnit.MINUTES))
                    .as("bash ends with the lab")
                    .isTrue();
        } finally {
            terminal.destroyForcibly();
        }
    }

    private String screen() throws IOException {
        return new String(Files.readAllBytes(own.resolve("screen")), UTF_8).replace("\r", "");
    }

    private void type(String keys) throws IOException {
        terminal.getOutputStream().write(keys.getBytes(UTF_8));
        terminal.getOutputStream().flush();
    }

    private String awaitPromptAfter(String words) {
        return await().pollInterval(Duration.ofMillis(10))
                .atMost(Duration.ofMinutes(1))
                .until(this::screen, text -> text.contains(words) && text.endsWith(PROMPT));
    }

    private boolean marksPastes() throws IOException {
        return screen().contains("\u001B[?2004h");
    }

    /** In one piece, if bash has asked the terminal to mark pastes. */
    private String paste(String lines) throws IOException {
        String all = lines + "\nmark end";
        type((marksPastes() ? "\u001B[200~" + all + "\u001B[201~" : all) + "\n");
        return awaitPromptAfter("marked:end");
    }

    @ParameterizedTest
    @ValueSource(strings = {"$>", ">", "lab>", "lab $", "%", "$", "me@host:~/kafka$", "C:\\kafka>"})
    void aLineRunsOnceAndWholeBehindAPrompt(String prompt) throws IOException {
        String screen =
                paste("word=one\nmark before\n" + prompt + " mark $word | tr o O && mark 'a b' >kept\n(cat kept)");

        assertThat(screen)
                .containsOnlyOnce("marked:before")
                .containsOnlyOnce("marked:One")
                .containsOnlyOnce("marked:a b")
                .containsSubsequence(
                        "\"" + prompt + "\" stands for the prompt", "marked:One", "marked:a b", "marked:end");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("bin", "kept");
    }

    @Test
    void aPromptThatIsASyntaxErrorIsDroppedToo() throws IOException {
        type("(base) me@host:~$ mark one\n");

        assertThat(awaitPromptAfter("marked:one")).contains("stands for the prompt, so it was dropped");
    }

    @Test
    void aHereDocumentAndALoopFollowAPrompt() throws IOException {
        paste("$> cat > plan.json <<'EOF'\n$a\n\nb\nEOF\n"
                + "$> mark a; while read l; do echo \"$l\"; done <plan.json >copy");

        assertThat(folder.resolve("copy")).hasContent("$a\n\nb\n");
    }

    @Test
    void aToolIsNotEmptiedAndAFileStillCanBe() throws IOException {
        String screen = paste("echo a >notes\n> notes\n$> bin/kafka-topics.sh --list");

        assertThat(screen).contains("lab: no cluster");
        assertThat(folder.resolve("notes")).isEmptyFile();
    }

    @Test
    void aLineThatCtrlCCutsShortDoesNotRun() throws IOException {
        type("$> mark one \\\n");
        await().until(this::screen, text -> text.endsWith("\\\n> ") || text.endsWith("h> "));
        type("\u0003");
        awaitPromptAfter("");

        assertThat(paste("true")).doesNotContain("marked:one");
    }

    @Test
    void theRecordsOfATranscriptGoToTheProducerAndEmptyNoFile() throws IOException {
        Files.writeString(folder.resolve("Monday"), "kept");
        String transcript = "kafka-console-producer --topic diary\n>Monday was wet\n>Tuesday";

        if (marksPastes()) {
            assertThat(paste(transcript)).contains("sent:[Monday was wet, Tuesday]");
        } else {
            // The producer reads the rest of the paste from the terminal, as it does anywhere.
            type(transcript + "\n");
            await().until(this::screen, text -> text.contains("reading"));
            type("\u0004");
            assertThat(awaitPromptAfter("sent:")).contains("sent:[>Monday was wet, >Tuesday]");
        }
        assertThat(folder.resolve("Monday")).hasContent("kept");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("bin", "Monday");
    }

    @Test
    void aProducerWithNoRecordsReadsTheKeyboard() throws IOException {
        type("kafka-console-producer --topic diary\n");
        await().until(this::screen, text -> text.contains("reading"));
        type("typed\n\u0004");

        assertThat(awaitPromptAfter("sent:")).contains("sent:[typed]");
    }

    @Test
    void aPastedCommandGoesOnAfterASpaceBehindItsBackslash() throws IOException {
        assertThat(paste("mark a \\ \n  b \\\n  c \\  \n  d"))
                .containsOnlyOnce("marked:a")
                .contains("marked:a,b,c,d\n");
    }

    @Test
    void aTypedCommandWaitsForItsNextLineAfterASpaceBehindItsBackslash() throws IOException {
        type("echo a \\ \n");
        awaitPromptAfter("lab: there is a space after the \\");

        assertThat(paste("b >both")).doesNotContain("not found");
        assertThat(folder.resolve("both")).hasContent("a b");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\u0003", "\n"})
    void ctrlCOrAnEmptyLineDropsACommandThatWaitsForItsNextLine(String key) throws IOException {
        type("mark half \\ \n");
        awaitPromptAfter("lab: there is a space after the \\");
        type(key);
        awaitPromptAfter("lab: nothing was run");

        assertThat(paste("true")).doesNotContain("marked:half");
    }

    @Test
    void theStatusOfALineBehindAPromptLastsForOneLine() throws IOException {
        type("$ mark a; (exit 7)\n");
        awaitPromptAfter("marked:a");
        type("echo first:$?\n");
        assertThat(awaitPromptAfter("first:7")).doesNotContain("first:0");
        type("$ mark b; (exit 7)\n");
        awaitPromptAfter("marked:b");

        assertThat(paste("false\necho second:$?")).contains("second:1");
    }

    @Test
    void aLineBehindAPromptRunsAfterACommandThatCtrlCEnded() throws IOException {
        type("sh -c 'exit 130' || mark a && sh -c 'exit 130'\n");
        awaitPromptAfter("marked:a");
        type("$ mark b\n");

        assertThat(awaitPromptAfter("marked:b")).doesNotContain("nothing was run");
    }

    @Test
    void aPlaceholderBehindAPromptIsNamed() throws IOException {
        type("$ mark <name>\n");

        assertThat(awaitPromptAfter("<name> looks like a placeholder")).doesNotContain("_lab_");
    }

    @Test
    void leavingBehindAPromptEndsTheJobs() throws Exception {
        paste("tail -f /dev/null & echo $! >job");
        ProcessHandle job = ProcessHandle.of(
                        Long.parseLong(Files.readString(folder.resolve("job")).strip()))
                .orElseThrow();

        type("lab> exit\n");
        terminal.waitFor();

        await().until(() -> job.info().command().isEmpty());
        assertThat(screen()).doesNotContain("nothing was run");
    }

    @Test
    void theRegistryGivesHelpAndCompletionAndTheHistoryIsKept() throws Exception {
        Files.createFile(folder.resolve("plan.json"));
        type("help\n$> mark first\n");
        awaitPromptAfter("marked:first");
        type("mar\t--c\tpl\t\n");
        assertThat(awaitPromptAfter("marked:--completed,plan.json")).containsPattern("mark WORD +Print a word");
        type("wait\n");
        awaitPromptAfter("lab: no cluster");
        type("quit\n");
        terminal.waitFor();

        assertThat(own.resolve("history")).hasContent("help\n$> mark first\nmark --completed plan.json \nwait\nquit");
    }
}
