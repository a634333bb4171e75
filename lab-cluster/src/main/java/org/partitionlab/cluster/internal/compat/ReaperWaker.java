package org.partitionlab.cluster.internal.compat;

import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.server.util.ShutdownableThread;

/**
 * While open, wakes Kafka's reaper threads once they have been told to stop. Each would sleep out its poll, of up to a
 * second, before it noticed, and Kafka waits for them one after another.
 */
final class ReaperWaker implements AutoCloseable {
    private final ThreadGroup group = Thread.currentThread().getThreadGroup();
    private final ScheduledExecutorService waker =
            Executors.newSingleThreadScheduledExecutor(work -> new Thread(work, "lab-wake-reapers"));

    ReaperWaker() {
        var unused = waker.scheduleWithFixedDelay(this::wake, 2, 2, TimeUnit.MILLISECONDS);
    }

    private void wake() {
        Thread[] threads = new Thread[group.activeCount() + 16];
        for (int i = group.enumerate(threads) - 1; i >= 0; i--) {
            if (threads[i] instanceof ShutdownableThread thread
                    && thread.isShutdownInitiated()
                    && thread.getName().contains("eaper")) {
                thread.interrupt();
            }
        }
    }

    @Override
    public void close() {
        waker.shutdownNow();
    }
}
