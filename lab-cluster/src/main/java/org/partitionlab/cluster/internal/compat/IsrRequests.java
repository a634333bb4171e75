package org.partitionlab.cluster.internal.compat;

import java.lang.reflect.Method;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * A broker's requests to the controller to change an ISR. Kafka has one of them in flight at a time, and queues the
 * rest. Taking that one place delays them all, as a slow controller would.
 */
final class IsrRequests {
    private final Object manager;
    private final AtomicBoolean inFlight;

    IsrRequests(Object broker) {
        manager = Reflection.call(broker, "alterPartitionManager");
        inFlight = (AtomicBoolean) Reflection.read(manager, "inflightRequest");
    }

    /** Says whether it got the place. It does not while a request is in flight. */
    boolean tryHold() {
        return inFlight.compareAndSet(false, true);
    }

    /** Gives the place back, and sends what has queued up. */
    void release() {
        inFlight.set(false);
        Reflection.attempt(() -> {
            Method send = manager.getClass().getDeclaredMethod("maybePropagateIsrChanges");
            send.setAccessible(true);
            send.invoke(manager);
            return true;
        });
    }
}
