package org.partitionlab.course.internal.answers;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.ClusterMoment;
import org.partitionlab.cluster.IsrHold;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.support.internal.Polling;

/**
 * Takes the luck out of not waiting. The lab's topics are so small that a copy races the answer's next command, where a
 * real one takes minutes. So replicas join the ISR only once the answer waits for them, in any of these ways: it calls
 * a method that waits, it keeps asking, it pauses, or it ends.
 */
public final class CatchUpPacer implements AutoCloseable {
    /** One call more than this, with no new copy begun, is a loop that waits. */
    private static final int CALLS_WITHOUT_WAITING = 4;

    private static final Duration PAUSE = Duration.ofMillis(500);

    /** A copy that takes longer than this is slow by itself, as under a throttle. */
    private static final Duration CATCH_UP = Duration.ofSeconds(10);

    private final LabCluster cluster;
    private @Nullable IsrHold hold;
    private Set<String> lagging = Set.of();
    private int calls;
    private int callsInProgress;
    private long lastCallEnded = System.nanoTime();
    private boolean closed;

    public CatchUpPacer(LabCluster cluster) {
        this.cluster = cluster;
    }

    /** Before each call of the answer's. A call that waits lifts the hold. */
    synchronized void beforeCall(boolean waits) {
        if (closed || callsInProgress++ > 0) {
            // A wait that overlaps another call must not be held up by it.
            if (waits) {
                release();
            }
            return;
        }
        Set<String> now = laggingReplicas();
        calls = lagging.containsAll(now) ? calls + 1 : 1;
        lagging = now;
        if (waits) {
            release();
        } else if (!now.isEmpty() && (calls > CALLS_WITHOUT_WAITING || paused())) {
            release();
            awaitCatchUp();
        }
        if (!waits && hold == null) {
            hold = cluster.holdIsrChanges();
        }
    }

    synchronized void afterCall() {
        if (closed || --callsInProgress > 0) {
            return;
        }
        lastCallEnded = System.nanoTime();
        // The answer may never call again, and wait through a client of its own.
        CompletableFuture.delayedExecutor(PAUSE.toMillis(), TimeUnit.MILLISECONDS)
                .execute(this::releaseIfPaused);
    }

    @Override
    public synchronized void close() {
        closed = true;
        release();
    }

    private synchronized void releaseIfPaused() {
        if (callsInProgress == 0 && paused()) {
            release();
        }
    }

    private boolean paused() {
        return System.nanoTime() - lastCallEnded >= PAUSE.toNanos();
    }

    private void release() {
        if (hold != null) {
            hold.close();
            hold = null;
        }
    }

    private void awaitCatchUp() {
        Polling.every(Duration.ofMillis(5)).atMost(CATCH_UP).until(this::laggingReplicas, Set::isEmpty);
    }

    private Set<String> laggingReplicas() {
        List<ClusterMoment> history = cluster.history();
        Layout now = history.get(history.size() - 1).layout();
        Set<String> found = new HashSet<>();
        for (Partition partition : now.partitions()) {
            now.brokers().stream()
                    .filter(Broker::live)
                    .map(Broker::id)
                    .filter(id -> partition.replicas().contains(id)
                            && !partition.isr().contains(id))
                    .forEach(id -> found.add(partition.name() + " on " + id));
        }
        return found;
    }
}
