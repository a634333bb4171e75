package org.partitionlab.cluster.internal.bridge;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** A node from one start to the next stop. */
public interface NodeRun {

    /** Completes once it serves requests, and fails if it cannot start. */
    CompletableFuture<?> started();

    /** Completes once it has stopped. A controlled stop hands its leaderships over first. */
    CompletableFuture<?> end(boolean controlled);

    boolean ending();

    /** The running Kafka, once it serves requests. */
    Optional<RunningNode> process();

    /** Why Kafka has halted it, as it would have ended its process. */
    Optional<RuntimeException> failure();
}
