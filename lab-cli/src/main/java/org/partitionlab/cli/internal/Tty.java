package org.partitionlab.cli.internal;

/** Whether a person is watching. */
final class Tty {
    private Tty() {}

    /** On some Java releases there is a console even for a pipe, so the launcher, which can tell, says so. */
    static boolean attached() {
        return Boolean.getBoolean("lab.terminal");
    }
}
