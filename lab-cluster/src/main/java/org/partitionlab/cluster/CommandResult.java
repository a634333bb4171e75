package org.partitionlab.cluster;

/**
 * What a command in the {@link Terminal} did.
 *
 * @param command the command as it was given
 * @param exitStatus the tool's own; or 2 if the terminal refused the command, 124 if it ran out of time, and 127 if
 *     there is no such tool. The terminal's own messages start with {@code lab:}
 * @param stdout standard output, unless it went to a file
 * @param stderr standard error, unless it went to a file
 * @param output both, in the order in which a person at a terminal would see them
 */
public record CommandResult(String command, int exitStatus, String stdout, String stderr, String output) {

    /** Whether the exit status is 0. */
    public boolean succeeded() {
        return exitStatus == 0;
    }

    /**
     * This result, if the command succeeded.
     *
     * @throws LabClusterException with the command and its output, if it did not
     */
    public CommandResult orThrow() {
        if (!succeeded()) {
            throw new LabClusterException("`" + command + "` ended with status " + exitStatus + ":\n" + output.strip());
        }
        return this;
    }
}
