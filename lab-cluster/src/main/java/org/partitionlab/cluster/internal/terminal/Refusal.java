package org.partitionlab.cluster.internal.terminal;

/** The terminal will not run a command. The message says why, and what to write instead. */
public final class Refusal extends Exception {
    private static final long serialVersionUID = 1L;
    private static final int MISUSE = 2;

    private final int status;
    private boolean unfinished;

    public Refusal(String message) {
        this(message, MISUSE);
    }

    Refusal(String message, int status) {
        super(message);
        this.status = status;
    }

    /** For a command that more lines might complete. */
    static Refusal ofUnfinished(String message) {
        Refusal refusal = new Refusal(message);
        refusal.unfinished = true;
        return refusal;
    }

    boolean unfinished() {
        return unfinished;
    }

    public int status() {
        return status;
    }
}
