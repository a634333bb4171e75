package org.partitionlab.playground.internal;

import java.nio.file.Path;
import java.util.List;
import org.partitionlab.cluster.internal.shell.Addresses;
import org.partitionlab.cluster.internal.shell.Streams;

/** The planner's commands, as the command line defines them. */
public interface PlannerCommands {
    /**
     * Runs one, and returns its exit status.
     *
     * @param words the command's name and its arguments
     * @param addresses the only ones that it may connect to
     * @param folder what its file names are relative to
     */
    int run(List<String> words, Addresses addresses, Path folder, Streams streams);

    List<String> optionsOf(String command);
}
