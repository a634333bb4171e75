package org.partitionlab.support.internal;

/** A command cannot go on, for a cause that the user can act on. The message is all that they are shown. */
public final class LabException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public LabException(String message) {
        super(message);
    }

    public LabException(String message, Throwable cause) {
        super(message, cause);
    }
}
