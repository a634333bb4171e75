package org.partitionlab.runner.internal;

/**
 * What the worker tells the runner: a line of JSON on its standard output, after {@link #MARK}, since the JVM may write
 * warnings there too.
 *
 * @param kind what this is
 * @param text console output; or, at the end, what went wrong outside the verdicts, if anything did
 */
record WorkerReply(Kind kind, String text) {
    static final String MARK = "@lab ";

    enum Kind {
        CONSOLE,
        FINISHED,
        /** Finished, but an answer is still running, so this JVM must not be used again. */
        SPOILT,
        /** Added by the runner when the worker's output ends. */
        GONE
    }
}
