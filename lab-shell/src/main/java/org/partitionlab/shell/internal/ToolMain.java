package org.partitionlab.shell.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.logging.ConsoleHandler;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogManager;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.internal.compat.ExitTrap;
import org.partitionlab.cluster.internal.compat.Tool;
import org.partitionlab.cluster.internal.terminal.AimedTool;
import org.partitionlab.cluster.internal.terminal.ErrorDigest;
import org.partitionlab.cluster.internal.terminal.OutputCapture;
import org.partitionlab.cluster.internal.terminal.Streams;
import org.partitionlab.support.internal.JavaCommand;

/** The JVM of one of Kafka's tools. It ends with the lab, and tells the lab what it printed. */
final class ToolMain implements ExitTrap.Owner {
    static final String WATCH = "watch-tool";
    static final String ENDED = "tool-ended";

    private static final int MOST_REPORTED = 1 << 18;

    private final Path home;
    private final List<String> typed;
    private final OutputCapture output = new OutputCapture(
            new Streams(System.in, new FileOutputStream(FileDescriptor.out), new FileOutputStream(FileDescriptor.err)),
            MOST_REPORTED);
    private final ErrorDigest digest;
    private final List<Runnable> hooks = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Integer> status = new CompletableFuture<>();

    private ToolMain(Path home, List<String> typed, Tool tool) {
        this.home = home;
        this.typed = typed;
        digest = new ErrorDigest(tool, output.streams());
    }

    static List<String> command(Path home, List<String> typed, AimedTool tool) throws IOException {
        List<String> command = JavaCommand.archived(tool.tool().script(), JavaCommand.ownClassPath());
        command.addAll(List.of("-Xmx512m", "-Djava.io.tmpdir=" + home, ToolMain.class.getName()));
        command.addAll(List.of(home.toString(), tool.tool().name(), Integer.toString(typed.size())));
        command.addAll(typed);
        command.addAll(tool.arguments());
        return command;
    }

    public static void main(String[] args) throws IOException {
        List<String> words = List.of(args).subList(3, args.length);
        int typed = Integer.parseInt(args[2]);
        AimedTool tool = new AimedTool(Tool.valueOf(args[1]), words.subList(typed, words.size()));
        new ToolMain(Path.of(args[0]), words.subList(0, typed), tool.tool()).run(tool);
    }

    private void run(AimedTool tool) throws IOException {
        Wire lab = Wire.call(home, List.of(WATCH));
        CompletableFuture<Void> finished = new CompletableFuture<>();
        ShellServer.inBackground(() -> {
            boolean labIsGone = reply(lab).isEmpty();
            if (!finished.isDone()) {
                if (labIsGone) {
                    awaitEndOfBash();
                }
                Runtime.getRuntime().halt(1);
            }
        });
        System.setOut(new PrintStream(digest.streams().out(), true, UTF_8));
        System.setErr(new PrintStream(digest.streams().err(), true, UTF_8));
        showWarnings();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            status.complete(AimedTool.INTERRUPTED);
            finished.join();
        }));
        ExitTrap.start(this, "main", () -> {
            try {
                tool.tool().main(tool.arguments());
                status.complete(0);
            } catch (Throwable e) {
                e.printStackTrace(System.err);
                status.complete(1);
            }
        });
        if (tool.endless() && System.getenv(EveryLine.VARIABLE) != null) {
            status.completeOnTimeout(AimedTool.TIMED_OUT, AimedTool.LIMIT_WITH_NO_END.toSeconds(), TimeUnit.SECONDS);
        }
        try {
            finish(status.join());
            if (status.join() == AimedTool.TIMED_OUT) {
                output.streams().printError("lab: " + tool.timedOut(AimedTool.LIMIT_WITH_NO_END) + "\n");
            }
        } finally {
            finished.complete(null);
        }
        // An ending JVM waits 300 ms for a thread that is reading a socket.
        lab.close();
        // After a signal, this waits for the JVM's own exit, which has the signal's status.
        System.exit(status.join());
    }

    /** Kafka's hooks come first: the producer's sends what is left, and the consumer's commits. */
    private void finish(int code) {
        hooks.forEach(Runnable::run);
        try {
            digest.endLines();
            Stream<String> report = Stream.of(ENDED, Integer.toString(code), output.stdout(), output.stderr());
            try (Wire lab =
                    Wire.call(home, Stream.concat(report, typed.stream()).toList())) {
                digest.finish(reply(lab).equals(Optional.of("err")) ? lab.receive() : "");
            }
        } catch (IOException labOrReaderGone) {
            // The tool's own work is done, and its status stands.
        }
    }

    /** As Kafka's own scripts do, with their pattern. */
    private static void showWarnings() {
        LogManager.getLogManager().reset();
        Handler handler = new ConsoleHandler();
        handler.setFormatter(new java.util.logging.Formatter() {
            @Override
            public String format(LogRecord entry) {
                return String.format(
                        Locale.ROOT,
                        "[%1$tF %1$tT,%1$tL] %2$s %3$s (%4$s)\n%5$s",
                        entry.getMillis(),
                        entry.getLevel().equals(Level.SEVERE) ? "ERROR" : "WARN",
                        entry.getMessage(),
                        entry.getLoggerName(),
                        entry.getThrown() == null ? "" : entry.getThrown() + "\n");
            }
        });
        Logger.getLogger("").addHandler(handler);
        Logger.getLogger("").setLevel(Level.WARNING);
    }

    /** The next field; none if the lab has hung up. */
    private static Optional<String> reply(Wire lab) {
        try {
            return Optional.of(lab.receive());
        } catch (IOException gone) {
            return Optional.empty();
        }
    }

    /** A person's bash takes the terminal when a tool ends. After a kill -9, that belongs to their own shell again. */
    private static void awaitEndOfBash() {
        Optional.ofNullable(System.getenv("LAB_BASH"))
                .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)))
                .ifPresent(bash -> bash.onExit()
                        .completeOnTimeout(bash, 5, TimeUnit.SECONDS)
                        .join());
    }

    /** A real exit never returns. */
    @Override
    public void exited(int code, @Nullable String message) {
        status.complete(code);
        new Semaphore(0).acquireUninterruptibly();
    }

    @Override
    public void addShutdownHook(Runnable hook) {
        hooks.add(hook);
    }
}
