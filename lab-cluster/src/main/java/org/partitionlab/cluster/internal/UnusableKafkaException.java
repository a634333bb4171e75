package org.partitionlab.cluster.internal;

import org.jspecify.annotations.Nullable;

/** No cluster can start with this class path or these settings, so trying again is of no use. */
public final class UnusableKafkaException extends IllegalStateException {
    private static final long serialVersionUID = 1L;

    public UnusableKafkaException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
