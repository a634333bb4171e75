package org.partitionlab.shell.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.CommandResult;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.OnExit;

/** Real bash, with Kafka's tools and the lab's commands on its PATH. Closing it ends all that was started in it. */
public final class Shell implements AutoCloseable {
    /** Of a script's output, so much is kept. */
    public static final int MOST_OUTPUT = 1 << 20;

    private static final Duration GRACE = Duration.ofSeconds(5);

    private final ShellHome home;
    private final ToolCalls tools;
    private final ShellServer server;
    private final OnExit onExit;
    private final Set<Process> started = ConcurrentHashMap.newKeySet();
    private boolean closed;

    /** Who types. */
    public enum Use {
        PERSON,
        /** A script whose standard error is shown among its output. */
        WALKTHROUGH,
        /** A script whose output is its result. */
        ANSWER
    }

    /**
     * Prepares it, and starts no process yet.
     *
     * @param folder where bash works; if null, in a new folder, which closing deletes
     * @param control asked anew for each command
     * @param more commands besides the usual ones
     */
    public Shell(@Nullable Path folder, Supplier<ClusterControl> control, List<ShellCommand> more, Use use)
            throws IOException {
        home = new ShellHome(folder);
        tools = new ToolCalls(control, home.path(), use);
        ShellCommands commands = new ShellCommands(control, more, tools, home);
        server = new ShellServer(commands::run, home.scratch());
        home.install(commands.names(), server.port(), server.token());
        setPrompt("lab");
        onExit = new OnExit(this::end);
    }

    /** Prints a result to a call, and returns its exit status. */
    static int show(Call call, CommandResult result) {
        if (!call.cancelled()) {
            // Errors come at the place in the output where the tool printed them.
            int at = result.stderr().isEmpty() ? -1 : result.output().indexOf(result.stderr());
            int before = at < 0
                    ? result.stdout().length()
                    : Math.min(at, result.stdout().length());
            call.print(result.stdout().substring(0, before));
            call.printError(result.stderr());
            call.print(result.stdout().substring(before));
        }
        return result.exitStatus();
    }

    /** Where bash starts. */
    public Path folder() {
        return home.folder();
    }

    /** {@code $LAB_SHELL}: a folder for files that are not the user's. */
    public Path home() {
        return home.path();
    }

    /** What to type in another terminal, for one more bash on the same cluster. */
    public String joinCommand() {
        return Words.quoted(List.of(home.join().toString()));
    }

    public void setPrompt(String text) throws IOException {
        home.setPrompt(text);
    }

    public void keepHistoryIn(Path file) throws IOException {
        Files.createSymbolicLink(home.path().resolve("history"), file.toAbsolutePath());
    }

    /** Runs bash on this JVM's own terminal, and returns the exit status. */
    public int attach() throws IOException, InterruptedException {
        return start(builder(List.of()).inheritIO()).waitFor();
    }

    /** The same for piped input, which bash gets line by line. */
    public int attach(Stream<String> lines) throws IOException, InterruptedException {
        Process bash = start(builder(List.of()).inheritIO().redirectInput(ProcessBuilder.Redirect.PIPE));
        ShellServer.inBackground(() -> {
            try (PrintStream input = new PrintStream(bash.getOutputStream(), true, StandardCharsets.UTF_8)) {
                lines.forEach(input::println);
            }
        });
        return bash.waitFor();
    }

    /**
     * Runs {@code bash -c SCRIPT} with no input. An interrupt ends it, with all that it has started.
     *
     * @param arguments its {@code $0}, {@code $1} and so on
     * @param merged whether standard error goes to standard output
     */
    public CommandResult run(String script, List<String> arguments, boolean merged)
            throws IOException, InterruptedException {
        Process bash = start(builder(Stream.concat(Stream.of("-c", script), arguments.stream())
                        .toList())
                .redirectErrorStream(merged));
        try {
            bash.getOutputStream().close();
            Kept out = new Kept(OutputStream.nullOutputStream(), MOST_OUTPUT);
            Kept err = new Kept(OutputStream.nullOutputStream(), MOST_OUTPUT);
            List<Thread> readers = List.of(drain(bash.getInputStream(), out), drain(bash.getErrorStream(), err));
            int status = bash.waitFor();
            for (Thread reader : readers) {
                // A process that left the script's group may hold the pipe open.
                reader.join(GRACE.toMillis());
            }
            return new CommandResult(script, status, out.text(), err.text(), out.text() + err.text());
        } finally {
            bash.destroy();
            started.remove(bash);
        }
    }

    /** Ends the tools that are still running, such as a consumer in a second terminal, since their cluster is going. */
    public void endTools() throws IOException {
        tools.endAll();
    }

    private ProcessBuilder builder(List<String> arguments) {
        List<String> command = new ArrayList<>(List.of("bash", home.join().toString()));
        command.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().keySet().removeAll(List.of("BASH_ENV", "CLASSPATH", "SHELLOPTS"));
        return builder;
    }

    private synchronized Process start(ProcessBuilder builder) {
        if (closed) {
            throw new LabException("The shell has ended.");
        }
        try {
            Process process = builder.start();
            started.add(process);
            return process;
        } catch (IOException e) {
            throw new LabException("This needs bash, 3.2 or newer, and it did not start: " + e.getMessage(), e);
        }
    }

    private static Thread drain(InputStream from, OutputStream to) {
        return ShellServer.inBackground(() -> {
            try {
                from.transferTo(to);
            } catch (IOException ended) {
                // The script was stopped, and what it printed so far is kept.
            }
        });
    }

    @Override
    public void close() throws IOException {
        onExit.cancel();
        end();
    }

    private synchronized void end() throws IOException {
        if (closed) {
            return;
        }
        closed = true;
        // The folder goes first: each bash that is left deletes it too, once the server has hung up.
        try (server) {
            home.close();
        } finally {
            for (Process process : started) {
                process.onExit()
                        .completeOnTimeout(process, GRACE.toMillis(), TimeUnit.MILLISECONDS)
                        .join()
                        .destroyForcibly();
            }
        }
    }
}
