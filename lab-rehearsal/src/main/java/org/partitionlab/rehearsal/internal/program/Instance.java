package org.partitionlab.rehearsal.internal.program;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import org.partitionlab.support.internal.Daemons;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Polling;
import org.partitionlab.support.internal.Reply;
import org.partitionlab.support.internal.Resources;

/** One run of the user's command, with all the processes that it starts. None outlives it, or the lab. */
final class Instance {

    private static final Duration ENDS = Duration.ofSeconds(10);

    private final Process guard;
    private final Process terminal;
    private final CompletableFuture<?> outputEnded;
    private final ExecutorService input = Executors.newSingleThreadExecutor(Instance::daemon);
    private final long group;

    /** {@code printed} is told of each id, and whether that came on standard output. */
    Instance(
            String command,
            Map<String, String> variables,
            Path parent,
            ProgramOutput output,
            BiConsumer<String, Boolean> printed)
            throws IOException {
        Path folder = Files.createTempDirectory(parent, "instance-");
        Path script = Files.writeString(folder.resolve("program.sh"), Resources.text(Instance.class, "program.sh"));
        ProcessBuilder builder = new ProcessBuilder("/bin/sh", script.toString(), "guard");
        builder.environment().put("LAB_FOLDER", folder.toString());
        guard = builder.redirectError(ProcessBuilder.Redirect.DISCARD).start();
        builder.environment().putAll(variables);
        builder.environment().put("LAB_COMMAND", command);
        terminal = builder.command("/bin/sh", script.toString(), "start")
                .redirectError(ProcessBuilder.Redirect.PIPE)
                .start();
        outputEnded = CompletableFuture.allOf(
                CompletableFuture.runAsync(
                        () -> output.follow(terminal.getInputStream(), id -> printed.accept(id, true)),
                        work -> daemon(work).start()),
                CompletableFuture.runAsync(
                        () -> output.follow(terminal.getErrorStream(), id -> printed.accept(id, false)),
                        work -> daemon(work).start()));
        Path groupFile = folder.resolve("group");
        Polling.every(Duration.ofMillis(5))
                .atMost(Duration.ofMinutes(1))
                .until(() -> Files.exists(groupFile) || !terminal.isAlive());
        if (!Files.exists(groupFile)) {
            kill();
            throw new LabException("The lab could not give the program a terminal. That takes the command script, which"
                    + " is in the package bsdutils, util-linux or util-linux-script.\n" + output.lastLines());
        }
        group = Long.parseLong(Files.readString(groupFile).strip());
        // A signal may delete the folder before the guard gets to read it.
        guard.outputWriter().append("group " + group + "\n").flush();
    }

    private static Thread daemon(Runnable work) {
        return Daemons.named("lab-program").newThread(work);
    }

    boolean isAlive() {
        return terminal.isAlive();
    }

    /** Only once it has ended. */
    int exitStatus() {
        return terminal.exitValue();
    }

    List<ProcessHandle> processes() {
        return ProcessHandle.of(group).stream()
                .flatMap(ProcessHandle::descendants)
                .toList();
    }

    /** It does not wait for the program to read. */
    void give(String line) {
        onInput(stream -> stream.write((line + "\n").getBytes(UTF_8)));
    }

    void closeInput() {
        onInput(OutputStream::close);
    }

    private interface InputWork {
        void on(OutputStream stream) throws IOException;
    }

    private synchronized void onInput(InputWork work) {
        if (!input.isShutdown()) {
            input.execute(() -> {
                try {
                    work.on(terminal.getOutputStream());
                    terminal.getOutputStream().flush();
                } catch (IOException nobodyReads) {
                    // The value is never printed, and so stays unknown.
                }
            });
        }
    }

    /** Returns once the signal, such as STOP, has been sent. */
    void signal(String name, Collection<ProcessHandle> processes) throws IOException {
        if (!processes.isEmpty()) {
            guard.outputWriter()
                    .append(name
                            + processes.stream()
                                    .map(process -> " " + process.pid())
                                    .collect(joining()) + "\n")
                    .flush();
            var unused = guard.inputReader().readLine();
        }
    }

    /** Says whether it has ended in time. */
    boolean awaitExit(Duration limit) throws InterruptedException {
        return Reply.within(limit, terminal.onExit()).problem().isEmpty();
    }

    /** Returns once every process is gone, and all that they printed has been read. A second call does no harm. */
    void kill() throws IOException {
        synchronized (this) {
            input.shutdownNow();
        }
        guard.getOutputStream().close();
        CompletableFuture<?> all = CompletableFuture.allOf(guard.onExit(), terminal.onExit(), outputEnded);
        var unused =
                all.completeOnTimeout(null, ENDS.toSeconds(), TimeUnit.SECONDS).join();
        terminal.toHandle().destroyForcibly();
    }
}
