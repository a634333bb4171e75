package org.partitionlab.live.internal.prompt;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.internal.terminal.CommandRunner;

/** Gathers lines into commands: a command goes on after a backslash, in a quote, and through a here-document. */
final class CommandAssembler {
    private final StringBuilder open = new StringBuilder();
    private @Nullable String hereDocumentEnd;

    /** The command that this line completes, if it does. Blank lines and remarks between commands are dropped. */
    Optional<String> add(String line) {
        if (open.isEmpty() && line.matches("[\\h\\uFEFF]*(#.*)?")) {
            return Optional.empty();
        }
        open.append(open.isEmpty() ? "" : "\n").append(line);
        // Parsing it all again after each line of a long here-document would take quadratic time.
        if (hereDocumentEnd != null && !line.contains(hereDocumentEnd)) {
            return Optional.empty();
        }
        hereDocumentEnd = CommandRunner.openHereDocument(open.toString()).orElse(null);
        return CommandRunner.isUnfinished(open.toString()) ? Optional.empty() : rest();
    }

    /** Whatever has been gathered, finished or not. */
    Optional<String> rest() {
        Optional<String> command = open.isEmpty() ? Optional.empty() : Optional.of(open.toString());
        open.setLength(0);
        hereDocumentEnd = null;
        return command;
    }

    boolean isOpen() {
        return !open.isEmpty();
    }
}
