package org.partitionlab.rehearsal.internal.program;

/** The program does not go on working. The message is a sentence that says where. */
final class Stuck extends RuntimeException {

    private static final long serialVersionUID = 1L;

    final boolean exited;

    Stuck(String sentence, boolean exited) {
        super(sentence);
        this.exited = exited;
    }
}
