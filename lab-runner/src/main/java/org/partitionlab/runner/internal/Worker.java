package org.partitionlab.runner.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.partitionlab.runner.internal.sandbox.Bubblewrap;
import org.partitionlab.runner.internal.sandbox.Sandbox;
import org.partitionlab.runner.internal.sandbox.Watchdog;
import org.partitionlab.support.internal.Folders;
import org.partitionlab.support.internal.JavaCommand;
import org.partitionlab.support.internal.JsonFormat;
import org.partitionlab.support.internal.OnExit;

/** The runner's handle on a {@link WorkerMain} process. */
final class Worker implements AutoCloseable {
    /** What the JVM ends with under {@code -XX:+ExitOnOutOfMemoryError}. */
    static final int OUT_OF_MEMORY_STATUS = 3;

    static final int FIRST_SIGNAL_STATUS = 128;

    /** Bounded, so that an answer that prints without end is slowed down and fills no memory here. */
    private final BlockingQueue<WorkerReply> replies = new LinkedBlockingQueue<>(1024);

    private final String mark = "@" + UUID.randomUUID() + " ";
    private final @Nullable Path temporary;
    private final Process process;
    private final @Nullable Watchdog watchdog;
    private final PrintStream requests;
    private final Thread reader;
    private final OnExit onExit;

    /** Takes each reply that does not end the request. */
    interface Listener {
        void hear(WorkerReply reply) throws IOException;
    }

    Worker(List<Path> classPath, @Nullable Sandbox sandbox) throws IOException {
        temporary = sandbox == null ? Files.createTempDirectory("partition-lab-worker-") : null;
        Path folder = temporary == null ? Bubblewrap.WORKERS : temporary;
        List<String> command = sandbox == null
                ? JavaCommand.archived("worker", classPath)
                : JavaCommand.with(sandbox.supply(classPath));
        command.addAll(List.of("-XX:+ExitOnOutOfMemoryError", "-Xmx1g"));
        // Its clusters' folders go where they can be deleted, also when it has to be killed.
        command.add("-Djava.io.tmpdir=" + folder);
        if (sandbox != null) {
            command.add("-XX:+DisableAttachMechanism");
        }
        command.addAll(List.of(WorkerMain.class.getName(), folder.toString()));
        process = (sandbox == null ? new ProcessBuilder(command) : sandbox.around(command))
                .redirectErrorStream(true)
                .start();
        watchdog = sandbox == null ? null : new Watchdog(process, sandbox.limits());
        requests = new PrintStream(process.getOutputStream(), true, UTF_8);
        requests.println(mark);
        reader = new Thread(this::readReplies, "lab-worker-replies");
        reader.setDaemon(true);
        reader.start();
        onExit = new OnExit(this::end);
    }

    /** Only outside a sandbox. */
    Path temporary() {
        return requireNonNull(temporary);
    }

    /** Only once it has ended. */
    int exitStatus() {
        return process.exitValue();
    }

    boolean alive() {
        return process.isAlive();
    }

    /** The sandbox's limit that it was ended for. */
    Optional<Watchdog.Breach> breach() {
        return Optional.ofNullable(watchdog).flatMap(Watchdog::breach);
    }

    /** Whether the last job has left nothing in its sandbox that would count against the next. */
    boolean isClean() {
        return watchdog == null || watchdog.isClean();
    }

    /** The reply that ends the request; none if the limit passed first. */
    Optional<WorkerReply> execute(WorkerMain.Request request, Duration limit, Listener listener)
            throws IOException, InterruptedException {
        if (watchdog != null) {
            watchdog.beginTask();
        }
        requests.println(JsonFormat.MAPPER.valueToTree(request).toString());
        long deadline = System.nanoTime() + limit.toNanos();
        while (System.nanoTime() < deadline) {
            WorkerReply reply = replies.poll(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
            if (reply != null && reply.endsTheRequest()) {
                return Optional.of(reply);
            } else if (reply != null) {
                listener.hear(reply);
            }
        }
        if (watchdog != null) {
            watchdog.end(limit.toSeconds() + " seconds for one task");
        }
        return Optional.empty();
    }

    private void readReplies() {
        try {
            String end;
            try (var lines = new BufferedReader(
                    new InputStreamReader(watchdog == null ? process.getInputStream() : watchdog.output(), UTF_8))) {
                for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                    // An answer may have left a line unfinished.
                    int at = line.indexOf(mark);
                    replies.put(
                            at >= 0
                                    ? JsonFormat.MAPPER.readValue(line.substring(at + mark.length()), WorkerReply.class)
                                    : new WorkerReply(WorkerReply.Kind.CONSOLE, line, ""));
                }
                end = "The test JVM ended with status " + process.waitFor() + ".";
            } catch (IOException e) {
                end = "The test JVM could not be heard: " + e;
            }
            replies.put(new WorkerReply(WorkerReply.Kind.GONE, end, ""));
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() throws IOException {
        if (onExit.cancel()) {
            end();
        }
    }

    // It holds nothing that is worth a clean stop: its clusters are scratch, and each run.json is already written.
    private void end() throws IOException {
        reader.interrupt();
        if (watchdog != null) {
            watchdog.close();
        }
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
        if (temporary != null) {
            Folders.delete(temporary);
        }
    }
}
