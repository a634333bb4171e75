package org.partitionlab.cluster.internal.terminal;

/** The terminal will not run a command. The message says why, and what to write instead. */
public final class Refusal extends Exception {
    private static final long serialVersionUID = 1L;
    private static final int MISUSE = 2;

    private final int status;

    public Refusal(String message) {
        this(message, MISUSE);
    }

    Refusal(String message, int status) {
        super(message);
        this.status = status;
    }

    public int status() {
        return status;
    }
}
