package org.partitionlab.cluster.internal.terminal;

import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.internal.compat.ExitTrap;
import org.partitionlab.cluster.internal.compat.Tool;
import org.partitionlab.support.internal.Reply;

/** Runs a tool as if it were a process: with its own standard streams, exit status and shutdown hooks. */
final class ToolProcess implements ExitTrap.Owner {
    /** Kafka's console consumer counts its records in a static field. The other tools can run side by side. */
    private static final ReentrantLock ONE_CONSUMER_AT_A_TIME = new ReentrantLock(true);

    private static final Duration GRACE = Duration.ofSeconds(5);

    private final List<Runnable> hooks = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Integer> status = new CompletableFuture<>();
    private volatile @Nullable Thread exiting;

    private ToolProcess() {}

    /** The exit status; none if the tool had to be stopped, for running out of time or by an interrupt. */
    static OptionalInt run(Tool tool, List<String> args, Streams streams, Duration limit) {
        ToolProcess process = new ToolProcess();
        ReentrantLock turn = tool == Tool.CONSOLE_CONSUMER ? ONE_CONSUMER_AT_A_TIME : new ReentrantLock();
        try {
            turn.lockInterruptibly();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return OptionalInt.empty();
        }
        StandardStreams.open(process, process::silenced, streams);
        try {
            return process.supervise(ExitTrap.start(process, "main", () -> process.main(tool, args)), limit);
        } finally {
            StandardStreams.close(process);
            turn.unlock();
        }
    }

    private void main(Tool tool, List<String> args) {
        try {
            tool.main(args);
            status.complete(0);
        } catch (Throwable e) {
            // What the JVM does for a main method that throws. After an exit, this thread is silenced.
            System.err.print("Exception in thread \"main\" ");
            e.printStackTrace(System.err);
            status.complete(1);
        }
    }

    private OptionalInt supervise(Thread main, Duration limit) {
        boolean interrupted = false;
        OptionalInt result = OptionalInt.empty();
        try {
            if (Reply.within(limit, status) instanceof Reply.Value<Integer> ended) {
                result = OptionalInt.of(ended.value());
            } else {
                status.cancel(false);
            }
        } catch (InterruptedException e) {
            interrupted = true;
        }
        // The hooks are what Ctrl-C would run: the consumer's ends its loop, and the producer's flushes.
        interrupted |= join(ExitTrap.start(this, "shutdown-hooks", () -> hooks.forEach(Runnable::run)));
        if (result.isPresent() || !hooks.isEmpty()) {
            interrupted |= join(main);
        }
        if (main.isAlive()) {
            exiting = main;
            main.interrupt();
            interrupted |= join(main);
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        return result;
    }

    /** Says whether the wait was interrupted. */
    private static boolean join(Thread thread) {
        try {
            thread.join(GRACE.toMillis());
            return false;
        } catch (InterruptedException e) {
            return true;
        }
    }

    // A real exit never returns. Here the tool may catch it, print it and exit again: only the first exit counts.
    @Override
    public void exited(int code, @Nullable String message) {
        exiting = Thread.currentThread();
        status.complete(code);
    }

    @Override
    public void addShutdownHook(Runnable hook) {
        hooks.add(hook);
    }

    private boolean silenced() {
        return Thread.currentThread().equals(exiting);
    }
}
