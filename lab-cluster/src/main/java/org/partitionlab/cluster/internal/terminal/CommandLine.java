package org.partitionlab.cluster.internal.terminal;

import java.util.List;

/**
 * One command, as a shell would understand it.
 *
 * @param words the program and its arguments, with quotes removed
 * @param redirects its redirections, in order
 * @param dropped the words that stood in front of the program, to run it in a container
 */
record CommandLine(List<String> words, List<Redirect> redirects, List<String> dropped) {

    /** The target is a file's name, or the text itself for a here-document. */
    record Redirect(Kind kind, String target) {}

    enum Kind {
        INPUT,
        HERE_DOCUMENT,
        OUTPUT,
        APPEND,
        ERRORS,
        ERRORS_TO_OUTPUT
    }
}
