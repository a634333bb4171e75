package org.partitionlab.live.internal.prompt;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.partitionlab.cluster.internal.terminal.Addresses;
import org.partitionlab.cluster.internal.terminal.Refusal;
import org.partitionlab.cluster.internal.terminal.Streams;
import org.partitionlab.shell.internal.ClusterControl;
import org.partitionlab.shell.internal.ShellCommand;
import org.partitionlab.support.internal.LabException;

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

    /** The same, on the lab's cluster unless it is given a file to read. */
    default int runOnLab(List<String> words, Addresses addresses, Path folder, Streams streams) throws Refusal {
        List<String> aimed = new ArrayList<>(words);
        if (words.stream().noneMatch(word -> word.matches("--(bootstrap-server|from)(=.*)?"))) {
            aimed.add(1, "--bootstrap-server=" + addresses.cluster());
        }
        return run(aimed, addresses, folder, streams);
    }

    /** All four, as commands of bash. */
    default List<ShellCommand> forShell(Supplier<ClusterControl> control) {
        ShellCommand.Body body = call -> {
            Addresses addresses = control.get().addresses();
            int status = call.interruptibly(() -> {
                try {
                    return runOnLab(call.words(), addresses, call.folder(), call.streams());
                } catch (Refusal refusal) {
                    throw new LabException(String.valueOf(refusal.getMessage()), refusal);
                }
            });
            control.get().cluster().awaitMetadata();
            return status;
        };
        return List.of(
                new ShellCommand("show", "The planner: show replicas and leaders by broker, and what is wrong.", body),
                new ShellCommand("plan", "The planner: plan an even spread with the fewest copies.", body),
                new ShellCommand("lint FILE", "The planner: name every fault of a plan.", body),
                new ShellCommand("apply FILE", "The planner: carry out a plan. All four have --help.", body));
    }
}
