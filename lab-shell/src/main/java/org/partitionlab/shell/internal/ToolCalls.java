package org.partitionlab.shell.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.partitionlab.cluster.CommandResult;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.internal.compat.Tool;
import org.partitionlab.cluster.internal.terminal.AimedTool;
import org.partitionlab.cluster.internal.terminal.OutputCapture;
import org.partitionlab.cluster.internal.terminal.Refusal;
import org.partitionlab.cluster.internal.terminal.ToolNames;
import org.partitionlab.cluster.internal.terminal.WorkingFolder;
import org.partitionlab.support.internal.LabException;

/**
 * Runs Kafka's tools for bash, behind the terminal's address guard.
 *
 * <p>A tool that asks and ends runs in this JVM, where it takes milliseconds. One that {@link Tool#streams() streams}
 * gets a JVM of its own, so that pipes, jobs and Ctrl-C work on it as they do anywhere.
 */
final class ToolCalls {
    private final Path home;
    private final Shell.Use use;
    private final Set<Call> running = ConcurrentHashMap.newKeySet();

    ToolCalls(Path home, Shell.Use use) {
        this.home = home;
        this.use = use;
    }

    int run(Call call) throws Refusal, IOException {
        ClusterControl now = call.control();
        AimedTool tool;
        try {
            tool = AimedTool.of(call.words(), now.addresses(), new WorkingFolder(call.folder()));
        } catch (Refusal refusal) {
            String said = Call.complaint(refusal);
            return call.show(now.change(
                    call.words(),
                    () -> new CommandResult(Words.quoted(call.words()), refusal.status(), "", said, said)));
        }
        // A recording's records are all there at once, and its readers should not wait for another JVM.
        boolean fed = use == Shell.Use.RECORDING && tool.tool() == Tool.CONSOLE_PRODUCER;
        if (tool.tool().streams() && !fed && !tool.arguments().contains("--help")) {
            now.cluster().awaitMetadata();
            call.exec(ToolMain.command(home, call.words(), tool));
            return 0;
        }
        byte[] input = fed ? call.streams().in().readAllBytes() : new byte[0];
        // Printed afterwards: the tools share System.out, and a full pipe must not hold up the one that would empty it.
        CommandResult result = now.change(call.words(), () -> inThisJvm(call, tool, input, now.cluster()));
        call.show(result);
        explain(call, call.words(), result, now);
        return result.exitStatus();
    }

    /** A tool's JVM holds this call open, and ends when the call does. */
    int watch(Call call) throws InterruptedException {
        running.add(call);
        try {
            call.awaitGone();
            return 0;
        } finally {
            running.remove(call);
        }
    }

    /** A tool's JVM reports its status, output, errors and words, and ends once the brokers show its effect. */
    int ended(Call call) {
        List<String> report = call.arguments();
        List<String> words = report.subList(3, report.size());
        // A script can make this call too, and must not be able to say that --verify has succeeded.
        if (ToolNames.named(words.get(0)).filter(Tool::streams).isEmpty()) {
            throw new LabException(words.get(0) + " has no JVM of its own.");
        }
        ClusterControl now = call.control();
        CommandResult result = now.change(words, () -> {
            now.cluster().awaitMetadata();
            String out = report.get(1);
            String err = report.get(2);
            return new CommandResult(Words.quoted(words), Integer.parseInt(report.get(0)), out, err, out + err);
        });
        explain(call, words, result, now);
        return 0;
    }

    /** A recording holds only what Kafka said. */
    private void explain(Call call, List<String> words, CommandResult result, ClusterControl now) {
        if (use != Shell.Use.RECORDING) {
            call.printError(OfflineNote.of(words, result, now.cluster()::layout));
        }
    }

    void endAll() throws IOException {
        for (Call call : running) {
            call.exit(1);
            call.hangUp();
        }
    }

    private static CommandResult inThisJvm(Call call, AimedTool tool, byte[] input, LabCluster cluster) {
        OutputCapture output = new OutputCapture(input);
        cluster.awaitMetadata();
        int status = call.interruptibly(() -> {
            try {
                return tool.runForPerson(output.streams(), AimedTool.NO_LIMIT);
            } catch (Refusal | IOException e) {
                throw new LabException(String.valueOf(e.getMessage()), e);
            }
        });
        cluster.awaitMetadata();
        return new CommandResult(Words.quoted(call.words()), status, output.stdout(), output.stderr(), output.both());
    }
}
