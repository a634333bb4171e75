package org.partitionlab.runner.internal.sandbox;

import java.io.File;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.partitionlab.support.internal.Daemons;
import org.partitionlab.support.internal.Phrases;
import org.partitionlab.support.internal.Polling;

/**
 * Ends a sandbox that passes a limit. bubblewrap sets none, and an ordinary user has no control group to set one in. So
 * this looks from outside, five times a second.
 */
public final class Watchdog implements AutoCloseable {
    private static final Duration PAUSE = Duration.ofMillis(200);
    private static final Pattern HELD = Pattern.compile("(?m)^(?:RssAnon|RssShmem|VmSwap|VmPTE):\\s*(\\d+) kB");
    private static final Pattern SHARED = Pattern.compile("(?m)^Shmem:\\s*(\\d+) kB");

    /** bubblewrap's first process in the sandbox, and the worker. */
    private static final int OWN_PROCESSES = 2;

    private final Process sandbox;
    private final Limits limits;
    private final long sharedAtFirst = sharedMemory();
    private final AtomicLong output = new AtomicLong();
    private final ScheduledExecutorService clock =
            Executors.newSingleThreadScheduledExecutor(Daemons.named("lab-watchdog"));
    private volatile @Nullable Breach breach;

    /**
     * Why a sandbox was ended.
     *
     * @param limit such as "200 processes"
     * @param proven false if another program on this machine may have been the cause
     */
    public record Breach(String limit, boolean proven) {}

    public Watchdog(Process sandbox, Limits limits) {
        this.sandbox = sandbox;
        this.limits = limits;
        var unused =
                clock.scheduleWithFixedDelay(this::look, PAUSE.toMillis(), PAUSE.toMillis(), TimeUnit.MILLISECONDS);
    }

    public Optional<Breach> breach() {
        return Optional.ofNullable(breach);
    }

    /** The sandbox's output. It ends at the limit, so no line is longer than that. */
    public InputStream output() {
        return new FilterInputStream(sandbox.getInputStream()) {
            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                int read = super.read(bytes, offset, length);
                if (output.addAndGet(Math.max(read, 0)) <= limits.output()) {
                    return read;
                }
                end(Phrases.bytes(limits.output()) + " of output");
                return -1;
            }
        };
    }

    public void beginTask() {
        output.set(0);
    }

    /** Whether a task has left nothing that would count against the next. */
    public boolean isClean() {
        return Polling.every(Duration.ofMillis(20))
                        .atMost(Duration.ofSeconds(1))
                        .until(() -> sandbox.descendants().count() <= OWN_PROCESSES)
                && diskUsed(sandbox.descendants().toList()) < limits.disk() / 10;
    }

    private void look() {
        List<ProcessHandle> processes = sandbox.descendants().toList();
        long disk = diskUsed(processes);
        long held = processes.stream()
                .mapToLong(process -> bytesIn(Path.of("/proc", "" + process.pid(), "status"), HELD))
                .sum();
        String memory = Phrases.bytes(limits.memory()) + " of memory";
        if (processes.size() > limits.processes()) {
            end(limits.processes() + " processes");
        } else if (disk > limits.disk()) {
            end(Phrases.bytes(limits.disk()) + " of files");
        } else if (held + disk > limits.memory()) {
            end(memory);
        } else if (sharedMemory() - sharedAtFirst > limits.memory()) {
            // Shared memory that nobody has mapped belongs to no process, and shows only for the whole machine.
            end(new Breach(memory, false));
        }
    }

    /** Through the sandbox's first process, whose root is the sandbox's once the worker has started. */
    private long diskUsed(List<ProcessHandle> processes) {
        return sandbox.children()
                .filter(first -> processes.size() >= OWN_PROCESSES)
                .map(first -> new File("/proc/" + first.pid() + "/root/tmp"))
                .mapToLong(scratch -> {
                    // Both are 0 for a process that has just ended.
                    long free = scratch.getFreeSpace();
                    return Math.max(0, scratch.getTotalSpace() - free);
                })
                .sum();
    }

    private static long sharedMemory() {
        return bytesIn(Path.of("/proc/meminfo"), SHARED);
    }

    private static long bytesIn(Path file, Pattern lines) {
        try {
            // A process chooses its own name, in any bytes.
            return lines.matcher(Files.readString(file, StandardCharsets.ISO_8859_1))
                    .results()
                    .mapToLong(line -> Long.parseLong(line.group(1)) * 1024)
                    .sum();
        } catch (IOException ended) {
            return 0;
        }
    }

    /** Ends the sandbox for having passed this limit. */
    public void end(String limit) {
        end(new Breach(limit, true));
    }

    private synchronized void end(Breach why) {
        if (breach == null) {
            breach = why;
        }
        // With its first process, the kernel ends every other.
        sandbox.children().forEach(ProcessHandle::destroyForcibly);
    }

    /** Returns once no process of the sandbox is left. */
    @Override
    public void close() {
        clock.shutdownNow();
        List<ProcessHandle> first = sandbox.children().toList();
        first.forEach(ProcessHandle::destroyForcibly);
        if (!first.isEmpty()) {
            // bubblewrap waits for that process, which ends only after all the others.
            sandbox.onExit().join();
        }
    }
}
