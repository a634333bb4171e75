package org.partitionlab.cluster;

import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.internal.UnusableKafkaException;
import org.partitionlab.support.internal.FullDiskException;

/** The cluster could not do what was asked of it. The message names the node and the cause. */
public final class LabClusterException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    LabClusterException(String message) {
        super(message);
    }

    LabClusterException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    static LabClusterException fullDisk(String sentence) {
        return new LabClusterException(sentence, new FullDiskException(sentence));
    }

    /** Carries the reason as a cause too, by which the lab's other modules know that no cluster can start. */
    static LabClusterException unusable(String message, @Nullable Throwable cause) {
        return new LabClusterException(message, new UnusableKafkaException(message, cause));
    }
}
