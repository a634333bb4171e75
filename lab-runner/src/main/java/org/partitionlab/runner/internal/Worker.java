package org.partitionlab.runner.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.partitionlab.course.internal.Json;
import org.partitionlab.layout.internal.Folders;
import org.partitionlab.layout.internal.OnExit;

/** The runner's handle on a {@link WorkerMain} process. */
final class Worker implements AutoCloseable {
    private static final List<String> FLAGS = List.of(
            "-Duser.language=en",
            "-Duser.country=US",
            "-Dfile.encoding=UTF-8",
            "-Dsun.misc.unsafe.memory.access=allow",
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-XX:+ExitOnOutOfMemoryError",
            "-Xmx1g");

    /** Bounded, so that an answer that prints without end is slowed down and fills no memory here. */
    private final BlockingQueue<Reply> replies = new LinkedBlockingQueue<>(1024);

    private final Path temporary = Files.createTempDirectory("partition-lab-worker-");
    private final Process process;
    private final Thread reader;
    private final OnExit onExit;

    Worker(List<Path> classPath) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(FLAGS);
        // Its clusters' folders go where they can be deleted, also when it has to be killed.
        command.add("-Djava.io.tmpdir=" + temporary);
        command.addAll(List.of("-cp", classPath.stream().map(Path::toString).collect(joining(File.pathSeparator))));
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

    boolean alive() {
        return process.isAlive();
    }

    /** The reply that ends the order; none if the limit passed first. */
    Optional<Reply> obey(Order order, Duration limit, Consumer<String> console) throws InterruptedException {
        PrintStream orders = new PrintStream(process.getOutputStream(), true, UTF_8);
        orders.println(Json.MAPPER.valueToTree(order).toString());
        long deadline = System.nanoTime() + limit.toNanos();
        while (System.nanoTime() < deadline) {
            Reply reply = replies.poll(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
            if (reply != null && reply.kind() != Reply.Kind.CONSOLE) {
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
                            line.startsWith(Reply.MARK)
                                    ? Json.MAPPER.readValue(line.substring(Reply.MARK.length()), Reply.class)
                                    : new Reply(Reply.Kind.CONSOLE, line));
                }
                end = "The test JVM ended with status " + process.waitFor() + ".";
            } catch (IOException e) {
                end = "The test JVM could not be heard: " + e;
            }
            replies.put(new Reply(Reply.Kind.GONE, end));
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
