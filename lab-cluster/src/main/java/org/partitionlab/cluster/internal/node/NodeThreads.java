package org.partitionlab.cluster.internal.node;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.internal.bridge.NodeRun;
import org.partitionlab.cluster.internal.bridge.RunningNode;
import org.partitionlab.cluster.internal.compat.ExitTrap;
import org.partitionlab.cluster.internal.compat.KafkaProcess;
import org.partitionlab.support.internal.DiskSpace;
import org.partitionlab.support.internal.FullDiskException;
import org.partitionlab.support.internal.LabException;

/** Owns the threads of one run of a node, so that a halt ends the node and not the JVM. */
final class NodeThreads implements NodeRun, ExitTrap.Owner {
    private final String name;
    private final Path folder;
    private final CompletableFuture<KafkaProcess> started = new CompletableFuture<>();
    private final CompletableFuture<Boolean> stopped = new CompletableFuture<>();
    private final AtomicBoolean ending = new AtomicBoolean();
    private volatile @Nullable KafkaProcess process;
    private volatile @Nullable Thread starter;
    private volatile @Nullable RuntimeException failure;

    /** {@code folder} is the cluster's. */
    NodeThreads(String name, Path folder) {
        this.folder = folder;
        this.name = name;
    }

    void begin(Callable<KafkaProcess> prepare) {
        starter = ExitTrap.start(this, "lab-start " + name, () -> {
            try {
                KafkaProcess created = prepare.call();
                process = created;
                created.start();
                started.complete(created);
            } catch (Throwable e) {
                started.completeExceptionally(e);
            }
        });
    }

    @Override
    public CompletableFuture<?> started() {
        return started;
    }

    @Override
    public CompletableFuture<?> end(boolean controlled) {
        if (ending.compareAndSet(false, true)) {
            ExitTrap.start(this, "lab-stop " + name, () -> {
                try {
                    shutDown(controlled);
                    stopped.complete(true);
                } catch (Throwable e) {
                    stopped.completeExceptionally(e);
                }
            });
        }
        return stopped;
    }

    private void shutDown(boolean controlled) throws InterruptedException {
        Thread starting = starter;
        if (starting != null) {
            // Kafka ignores a shutdown while it is starting. An interrupt makes it give up and clean up by itself.
            if (!started.isDone() || failure != null) {
                starting.interrupt();
            }
            starting.join();
        }
        KafkaProcess current = process;
        if (current != null) {
            if (!controlled) {
                current.skipControlledShutdown();
            }
            current.stop();
        }
    }

    @Override
    public boolean ending() {
        return ending.get();
    }

    @Override
    public Optional<RunningNode> process() {
        return started.isDone() && !started.isCompletedExceptionally() ? Optional.of(started.join()) : Optional.empty();
    }

    @Override
    public Optional<RuntimeException> failure() {
        return Optional.ofNullable(failure);
    }

    // A broker whose halt was merely trapped would live on as leader and serve nothing, so it is stopped.
    @Override
    public synchronized void exited(int status, @Nullable String message) {
        if (failure == null) {
            String halted = "Kafka halted " + name + " with status " + status + " in " + caller()
                    + (message == null ? "" : ": " + message) + ". Kafka's log has the error.";
            failure = DiskSpace.full(folder)
                    .<RuntimeException>map(FullDiskException::new)
                    .orElseGet(() -> new LabException(halted));
            started.completeExceptionally(failure);
            var unused = end(false);
        }
    }

    private static String caller() {
        return StackWalker.getInstance()
                .walk(frames -> frames.filter(frame -> frame.getClassName().matches("(org\\.apache\\.)?kafka\\..*"))
                        .filter(frame -> !frame.getClassName().matches(".*\\.Exit\\$?"))
                        .map(frame -> frame.getClassName() + "." + frame.getMethodName())
                        .findFirst())
                .orElse(Thread.currentThread().getName());
    }
}
