package org.partitionlab.runner.internal;

/**
 * What the worker tells the runner: a line of JSON on its standard output. It starts with a mark that only the two
 * know, since the JVM may write warnings there too, and so may an answer.
 *
 * @param kind what this is
 * @param text console output; a file's content; or, at the end, what went wrong outside the verdicts, if anything did
 * @param name a file's; else empty
 */
record WorkerReply(Kind kind, String text, String name) {
    enum Kind {
        CONSOLE,
        /** The run begins. */
        COMPILED,
        /** One of the run's files, from a sandbox. */
        FILE,
        NOT_COMPILED,
        FINISHED,
        /** Finished, but an answer is still running, so this JVM must not be used again. */
        SPOILT,
        /** Added by the runner when the worker's output ends. */
        GONE
    }

    boolean endsTheRequest() {
        return kind != Kind.CONSOLE && kind != Kind.COMPILED && kind != Kind.FILE;
    }
}
