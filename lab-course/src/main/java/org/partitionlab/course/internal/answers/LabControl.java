package org.partitionlab.course.internal.answers;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.partitionlab.cluster.CommandResult;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.internal.terminal.ToolCall;
import org.partitionlab.course.internal.commands.CourseCommands;
import org.partitionlab.course.internal.judge.Change;
import org.partitionlab.course.internal.record.Entry;
import org.partitionlab.support.internal.LabException;

/** Gives a shell the cluster of one attempt. It paces and records commands as {@link Workbench#run} does. */
final class LabControl implements CourseCommands.WithApplications {
    private final Workbench lab;
    private final Set<String> printed = ConcurrentHashMap.newKeySet();
    private volatile String refusedTool = "";

    LabControl(Workbench lab) {
        this.lab = lab;
    }

    @Override
    public LabCluster cluster() {
        return lab.open();
    }

    @Override
    public CommandResult change(List<String> words, Supplier<CommandResult> command) {
        return lab.change(() -> recorded(words, command.get()));
    }

    @Override
    public CommandResult await(List<String> words, Supplier<CommandResult> command) {
        return lab.paced(true, () -> recorded(words, command.get()));
    }

    @Override
    public void stopping(int node, boolean clean) {
        lab.stopping(node, clean);
    }

    @Override
    public void formatted(int controller) {
        lab.witness.note(new Change.ControllerFormatted(controller));
    }

    @Override
    public void repairing(int one, int other) {
        lab.witness.note(new Change.LinkRepaired(one, other));
    }

    @Override
    public Faults faults() {
        return lab.faults;
    }

    @Override
    public void adding(Map<String, String> settings) {
        if (settings.isEmpty()) {
            throw new LabException("in a task, a new broker needs a file with its settings: broker add FILE");
        }
        Workbench.requireBrokerSettings(settings);
    }

    @Override
    public String applications(String verb) {
        return lab.applications(verb);
    }

    /** Whether one of the commands printed this line. */
    boolean printed(String line) {
        return printed.contains(line);
    }

    /** An error of bash's own often explains why nothing happened. */
    void bashSaid(String error) {
        lab.transcript.refused("Bash said: " + error.replaceFirst("^bash: ", ""));
    }

    /** Copies the files that the task has written, and returns their names. */
    List<String> copyFilesTo(Path folder) throws IOException {
        lab.folder = folder;
        List<String> names = new ArrayList<>();
        try (Stream<Path> files = Files.list(cluster().terminal().folder())) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                Files.copy(file, folder.resolve(file.getFileName()), StandardCopyOption.REPLACE_EXISTING);
                names.add(file.getFileName().toString());
            }
        }
        return names;
    }

    private CommandResult recorded(List<String> words, CommandResult result) {
        String tool = words.get(0);
        // People mistype. A refusal that they have since put right explains nothing.
        if (!result.succeeded()) {
            refusedTool = tool;
        } else if (tool.equals(refusedTool)) {
            lab.transcript.forgetRefusal();
        }
        result.output().lines().forEach(printed::add);
        lab.transcript.add(new Entry.Command(result.command(), "", result.output(), result.exitStatus()));
        lab.steps.ran(result, ToolCall.of(words));
        return result;
    }
}
