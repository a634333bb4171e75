package org.partitionlab.rehearsal.internal.bridge;

import java.util.concurrent.CompletableFuture;

/** A node, from one start to the next stop. */
public interface ReleaseNode {
    /** Completes once it serves requests, and fails if it cannot start. */
    CompletableFuture<?> started();

    /** A controlled stop hands the leaderships over first. */
    CompletableFuture<?> stop(boolean controlled);

    /** Whether Kafka has ended it, as it would have ended its process. */
    boolean halted();

    /** On a controller: the offset of the last committed metadata record. */
    long committedOffset();

    /** On a broker: the offset of the last metadata record that it has acted on. */
    long appliedOffset();
}
