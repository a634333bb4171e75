package org.partitionlab.shell.internal;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.partitionlab.cluster.internal.compat.Tool;
import org.partitionlab.cluster.internal.terminal.ToolHelp;
import org.partitionlab.cluster.internal.terminal.ToolNames;
import org.partitionlab.support.internal.ConsoleText;
import org.partitionlab.support.internal.LabException;

/** The registry of a shell's commands. The links on the PATH, {@code help} and completion all come from it. */
final class ShellCommands {
    private final List<ShellCommand> all;
    private final Map<Tool, List<String>> options = new ConcurrentHashMap<>();

    /** Of two commands with one name, the first runs. */
    ShellCommands(List<ShellCommand> more) {
        all = Stream.of(more, ClusterCommands.ALL, List.of(new ShellCommand("lab", "", this::throughLab)))
                .flatMap(List::stream)
                .toList();
    }

    /** Those that need a link, besides Kafka's tools. */
    List<String> names() {
        return all.stream().map(ShellCommand::name).distinct().toList();
    }

    Optional<ShellCommand> named(String name) {
        return all.stream().filter(command -> command.name().equals(name)).findFirst();
    }

    int help(Call call) {
        call.print("This is bash. The lab adds these commands:\n\n"
                + all.stream().map(ShellCommand::helpLine).collect(joining())
                + "\nAnd Kafka's own tools, for which you may leave out --bootstrap-server:\n\n"
                + ConsoleText.wrap(String.join(" ", ToolNames.scripts()), 2)
                + "\nTab completes. Ctrl-C ends the running command. exit or Ctrl-D leaves the shell.\n");
        return 0;
    }

    /** Its arguments are the command, the word before the cursor's, and the start of that word. */
    int complete(Call call) {
        String name = call.arguments().get(0);
        String before = call.arguments().get(1);
        String start = call.arguments().get(2);
        Optional<Tool> tool = ToolNames.named(name);
        List<String> choices;
        if (tool.isPresent() && start.startsWith("-")) {
            choices = options.computeIfAbsent(tool.get(), ToolHelp::optionsOf);
        } else if (before.equals("--topic")) {
            choices = call.control().cluster().layout().topics();
        } else {
            choices = named(name)
                    .map(command -> command.completion().choices(call.control(), before, start))
                    .orElse(List.of());
        }
        call.print(choices.stream().filter(choice -> choice.startsWith(start)).collect(joining("\n")));
        return 0;
    }

    /** The planner's messages advise {@code ./lab apply} and the like. */
    private int throughLab(Call call) {
        if (call.arguments().isEmpty() || named(call.arguments().get(0)).isEmpty()) {
            throw new LabException("this is the lab's own shell. help lists its commands, and exit leaves it.");
        }
        call.exec(call.arguments());
        return 0;
    }
}
