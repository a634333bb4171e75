package org.partitionlab.shell.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.CommandResult;
import org.partitionlab.cluster.internal.terminal.OutputCapture;
import org.partitionlab.cluster.internal.terminal.Refusal;
import org.partitionlab.cluster.internal.terminal.Streams;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.OnExit;

/** Real bash, with Kafka's tools and the lab's commands on its PATH. Closing it ends all that was started in it. */
public final class Shell implements AutoCloseable {
    /** Of a script's output, so much is kept. */
    public static final int MOST_OUTPUT = 1 << 20;

    private static final Duration GRACE = Duration.ofSeconds(5);

    private final ShellHome home;
    private final ToolCalls tools;
    private final ShellCommands commands;
    private final Pastes pastes;
    private final EveryLine everyLine = new EveryLine();
    private final ShellServer server;
    private final OnExit onExit;
    private final Set<Process> started = ConcurrentHashMap.newKeySet();
    private volatile List<String> around = List.of();
    private boolean closed;

    /** Whose commands it runs. */
    public enum Use {
        /** A person's, typed or in a script. */
        PERSON,
        /** Those of a script whose output is kept for readers, so the lab adds no explanations to it. */
        RECORDING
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
        tools = new ToolCalls(home.path(), use);
        commands = new ShellCommands(more);
        pastes = new Pastes(commands.names(), tools);
        server = new ShellServer(this::carryOut, home.scratch(), control);
        home.install(commands.names(), server.port(), server.token());
        setPrompt("lab");
        onExit = new OnExit(this::end);
    }

    /** A call is the business of one of the lab's scripts, one of the registry's commands, or one of Kafka's tools. */
    private int carryOut(Call call) throws Refusal, IOException, InterruptedException {
        return switch (call.name()) {
            case "watch-shell" -> {
                call.awaitGone();
                yield 0;
            }
            case "repair" -> {
                home.repair();
                yield 0;
            }
            case ToolMain.WATCH -> tools.watch(call);
            case ToolMain.ENDED -> tools.ended(call);
            case "help" -> commands.help(call);
            case "complete" -> commands.complete(call);
            case "line-failed" -> everyLine.failed(call);
            case "not-found" -> pastes.notFound(call);
            case "wrapped" -> pastes.wrapped(call);
            case "misread" -> PastedScript.isMisread(call.arguments().get(0), pastes) ? 0 : 1;
            case "goes-on" -> PastedScript.goesOn(call.arguments().get(0)) ? 0 : 1;
            case "as-bash" -> {
                commandsOf(call.arguments().get(0).lines()).forEach(command -> call.print(command.text()));
                yield 0;
            }
            case "explain-syntax" -> {
                SyntaxAdvice.of(call.arguments().get(0)).ifPresent(call::note);
                yield 0;
            }
            default ->
                commands.named(call.name())
                        .map(ShellCommand::body)
                        .orElse(pastes::tool)
                        .run(call);
        };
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

    /** Each bash that starts from now on has this in {@code KAFKA_BOOTSTRAP_SERVERS}. */
    public void exportServers(String bootstrapServers) throws IOException {
        home.setServers(bootstrapServers);
    }

    /** From now on, each bash is started by this command, such as a sandbox's. */
    public void startWithin(List<String> command) {
        around = List.copyOf(command);
    }

    public void keepHistoryIn(Path file) throws IOException {
        Files.createSymbolicLink(home.path().resolve("history"), file.toAbsolutePath());
    }

    /** Runs bash on this JVM's own terminal, and returns the exit status. */
    public int attach() throws IOException, InterruptedException {
        return start(builder().inheritIO()).waitFor();
    }

    /** The same for piped input, which bash gets command by command. */
    public int attach(Stream<String> lines) throws IOException, InterruptedException {
        return feed(builder().inheritIO(), commandsOf(lines).map(PastedScript.Command::text));
    }

    /** Runs every line, also after one has failed, and returns 1 if any did. Call it once. */
    public int runEveryLine(Stream<String> lines) throws IOException, InterruptedException {
        return runEveryLine(lines, ProcessBuilder::inheritIO);
    }

    int runEveryLine(Stream<String> lines, UnaryOperator<ProcessBuilder> output)
            throws IOException, InterruptedException {
        ProcessBuilder builder = output.apply(builder());
        builder.environment().put(EveryLine.VARIABLE, "first");
        int status = feed(builder, Stream.concat(everyLine.of(commandsOf(lines)), Stream.of("\nexit 0\n")));
        return everyLine.anyFailed() ? 1 : status;
    }

    private Stream<PastedScript.Command> commandsOf(Stream<String> lines) {
        return new PastedScript(lines, pastes).commands();
    }

    private int feed(ProcessBuilder builder, Stream<String> script) throws InterruptedException {
        Process bash = start(builder.redirectInput(ProcessBuilder.Redirect.PIPE));
        ShellServer.inBackground(() -> {
            try (PrintStream input = new PrintStream(bash.getOutputStream(), true, StandardCharsets.UTF_8)) {
                script.forEach(input::print);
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
        ProcessBuilder builder = builder("-c", script).redirectErrorStream(merged);
        builder.command().addAll(arguments);
        Process bash = start(builder);
        try {
            bash.getOutputStream().close();
            OutputCapture kept = new OutputCapture(Streams.NONE, MOST_OUTPUT);
            Streams into = kept.streams();
            List<Thread> readers =
                    List.of(drain(bash.getInputStream(), into.out()), drain(bash.getErrorStream(), into.err()));
            int status = bash.waitFor();
            for (Thread reader : readers) {
                // A process that left the script's group may hold the pipe open.
                reader.join(GRACE.toMillis());
            }
            return new CommandResult(script, status, kept.stdout(), kept.stderr(), kept.stdout() + kept.stderr());
        } finally {
            bash.destroy();
            started.remove(bash);
        }
    }

    /** Ends the tools that are still running, such as a consumer in a second terminal, since their cluster is going. */
    public void endTools() throws IOException {
        tools.endAll();
    }

    private ProcessBuilder builder(String... arguments) {
        ProcessBuilder builder = new ProcessBuilder("bash", home.join().toString());
        builder.command().addAll(List.of(arguments));
        builder.command().addAll(0, around);
        builder.environment().keySet().removeAll(List.of("BASH_ENV", "CLASSPATH", "SHELLOPTS", EveryLine.VARIABLE));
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
