package org.partitionlab.course.clients;

import org.partitionlab.support.internal.Causes;

/** A client could not do its work with its settings. The message is for whoever chose those. */
public final class ClientFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public ClientFailure(String message) {
        super(message);
    }

    /** {@code what} is the start of a sentence, which Kafka's own words complete. */
    public ClientFailure(String what, Throwable cause) {
        super(
                what + " " + Causes.root(cause).getClass().getSimpleName() + ": "
                        + Causes.root(cause).getMessage(),
                cause);
    }
}
