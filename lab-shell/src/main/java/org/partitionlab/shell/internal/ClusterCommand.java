package org.partitionlab.shell.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.partitionlab.cluster.CommandResult;
import org.partitionlab.cluster.internal.terminal.Refusal;

/** The body of a command that acts on the cluster. {@link ClusterControl} sees it run, and it needs no bash. */
public interface ClusterCommand extends ShellCommand.Body {
    /** Does the work, and returns what to print. File names are relative to {@code folder}. */
    String output(List<String> arguments, ClusterControl control, Path folder) throws Refusal, IOException;

    /** Runs it. A failure is a result. */
    default CommandResult run(List<String> words, ClusterControl control, Path folder) {
        return control.change(words, () -> resultOf(words, control, folder));
    }

    @Override
    default int run(Call call) {
        return call.show(run(call.words(), call.control(), call.folder()));
    }

    /** As {@link #run(List, ClusterControl, Path)}, without telling the control. */
    default CommandResult resultOf(List<String> words, ClusterControl control, Path folder) {
        try {
            String output = output(words.subList(1, words.size()), control, folder);
            return new CommandResult(Words.quoted(words), 0, output, "", output);
        } catch (RuntimeException | Refusal | IOException e) {
            return new CommandResult(Words.quoted(words), 1, "", Call.complaint(e), Call.complaint(e));
        }
    }
}
