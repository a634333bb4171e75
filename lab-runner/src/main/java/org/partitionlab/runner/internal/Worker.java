package org.partitionlab.runner.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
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

    private final Path temporary = Files.createTempDirectory("partition-lab-worker-");
    private final Process process;
    private final Thread reader;
    private final OnExit onExit;

    Worker(List<Path> classPath) throws IOException {
        List<String> command = JavaCommand.archived("worker", classPath);
        command.addAll(List.of("-XX:+ExitOnOutOfMemoryError", "-Xmx1g"));
        // Its clusters' folders go where they can be deleted, also when it has to be killed.
        command.add("-Djava.io.tmpdir=" + temporary);

        command.addAll(List.of(WorkerMain.class.getName(), temporary.toString()));
        process = new ProcessBuilder(command).redirectErrorStream(true).start();
        reader = new Thread(this::readReplies, "lab-worker-replies");
        reader.setDaemon(true);
        reader.start();
        onExit = new OnExit(this::end);
    }

    Path temporary() {
        return temporary;
    }

    /** Only once it has ended. */
    int exitStatus() {
        return process.exitValue();
    }

    boolean alive() {
        return process.isAlive();
    }

    /** The reply that ends the request; none if the limit passed first. */
    Optional<WorkerReply> execute(WorkerMain.Request request, Duration limit, Consumer<String> console)
            throws InterruptedException {
        PrintStream requests = new PrintStream(process.getOutputStream(), true, UTF_8);
        requests.println(JsonFormat.MAPPER.valueToTree(request).toString());
        long deadline = System.nanoTime() + limit.toNanos();
        while (System.nanoTime() < deadline) {
            WorkerReply reply = replies.poll(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
            if (reply != null && reply.kind() != WorkerReply.Kind.CONSOLE) {
                return Optional.of(reply);
            } else if (reply != null) {
                console.accept(reply.text());
            }
        }
        return Optional.empty();
    }

    private void readReplies() {
        try {
            String end;
            try (BufferedReader lines = process.inputReader(UTF_8)) {
                for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                    replies.put(
                            line.startsWith(WorkerReply.MARK)
                                    ? JsonFormat.MAPPER.readValue(
                                            line.substring(WorkerReply.MARK.length()), WorkerReply.class)
                                    : new WorkerReply(WorkerReply.Kind.CONSOLE, line));
                }
                end = "The test JVM ended with status " + process.waitFor() + ".";
            } catch (IOException e) {
                end = "The test JVM could not be heard: " + e;
            }
            replies.put(new WorkerReply(WorkerReply.Kind.GONE, end));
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
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
        Folders.delete(temporary);
    }
}
