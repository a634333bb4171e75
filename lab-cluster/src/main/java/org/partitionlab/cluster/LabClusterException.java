package org.partitionlab.cluster;

import org.jspecify.annotations.Nullable;

/** The cluster could not do what was asked of it. The message names the node and the cause. */
public final class LabClusterException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    LabClusterException(String message) {
        super(message);
    }

    LabClusterException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
