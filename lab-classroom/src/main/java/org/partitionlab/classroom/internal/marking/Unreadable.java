package org.partitionlab.classroom.internal.marking;

/** A file, a folder or a zip could not be looked into. */
final class Unreadable extends Exception {
    private static final long serialVersionUID = 1L;

    private final Reason reason;

    Unreadable(Reason reason) {
        super(reason.words());
        this.reason = reason;
    }

    Reason reason() {
        return reason;
    }
}
