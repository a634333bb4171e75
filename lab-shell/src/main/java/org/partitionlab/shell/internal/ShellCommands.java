package org.partitionlab.shell.internal;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.partitionlab.cluster.CommandResult;
import org.partitionlab.cluster.internal.compat.Tool;
import org.partitionlab.cluster.internal.terminal.Refusal;
import org.partitionlab.cluster.internal.terminal.ToolHelp;
import org.partitionlab.cluster.internal.terminal.ToolNames;
import org.partitionlab.support.internal.ConsoleText;
import org.partitionlab.support.internal.LabException;

/** Finds what a call means: one of Kafka's tools, one of the lab's commands, or a launcher's own business. */
final class ShellCommands {
    private final Supplier<ClusterControl> control;
    private final ToolCalls tools;
    private final ShellHome home;
    private final Pastes pastes;
    private final List<ShellCommand> listed = new ArrayList<>();
    private final Map<Tool, List<String>> options = new ConcurrentHashMap<>();

    ShellCommands(Supplier<ClusterControl> control, List<ShellCommand> more, ToolCalls tools, ShellHome home) {
        this.control = control;
        this.tools = tools;
        this.home = home;
        listed.addAll(more);
        listed.addAll(List.of(
                new ShellCommand("layout [TOPIC...]", "Draw where the replicas and leaders are.", this::onCluster),
                new ShellCommand("disks", "Show which replicas each log directory holds.", this::onCluster),
                new ShellCommand(
                        "settle",
                        "Wait until no reassignment is running, and all replicas are in sync.",
                        call -> Shell.show(call, call.interruptibly(() -> resultOf(call)))),
                new ShellCommand(
                        "broker add [FILE]", "Start one more broker, with the settings in the file.", this::onCluster),
                new ShellCommand(
                        "broker stop|crash|start N",
                        "Stop a broker cleanly, crash it, or start it again.",
                        this::onCluster),
                new ShellCommand("hashcode TEXT", "Print Java's hashCode() of a text.", ShellCommands::hashOf)));
        pastes = new Pastes(names(), tools);
    }

    /** Those that need a launcher, besides Kafka's tools. */
    List<String> names() {
        return Stream.concat(
                        listed.stream().map(ShellCommand::name), Stream.of("apps", "backfill", "new-cluster", "lab"))
                .distinct()
                .toList();
    }

    int run(Call call) throws Refusal, IOException, InterruptedException {
        String name = call.name();
        for (ShellCommand command : listed) {
            if (command.name().equals(name)) {
                return command.body().run(call);
            }
        }
        return switch (name) {
            case "watch-shell" -> {
                call.awaitGone();
                yield 0;
            }
            case ToolMain.WATCH -> tools.watch(call);
            case ToolMain.ENDED -> tools.ended(call);
            case "help" -> help(call);
            case "complete" -> complete(call);
            case "lab" -> throughLab(call);
            case "repair" -> {
                home.repair();
                yield 0;
            }
            case "not-found" -> pastes.notFound(call);
            case "wrapped" -> pastes.wrapped(call);
            case "explain-syntax" -> {
                SyntaxAdvice.of(call.arguments().get(0)).ifPresent(advice -> call.printError("lab: " + advice + "\n"));
                yield 0;
            }
            default -> ClusterCommands.has(name) ? onCluster(call) : pastes.tool(call);
        };
    }

    private int onCluster(Call call) throws Refusal, IOException, InterruptedException {
        return ClusterCommands.forShell(control).run(call);
    }

    private CommandResult resultOf(Call call) {
        return ClusterCommands.run(call.words(), control.get(), call.folder());
    }

    private static int hashOf(Call call) {
        if (call.arguments().size() != 1) {
            throw new LabException("write one text after hashcode, as in: hashcode billing");
        }
        call.print(call.arguments().get(0).hashCode() + "\n");
        return 0;
    }

    /** The planner's messages advise {@code ./lab apply} and the like. */
    private int throughLab(Call call) {
        String wanted = call.arguments().isEmpty() ? "" : call.arguments().get(0);
        if (listed.stream().noneMatch(command -> command.name().equals(wanted))) {
            throw new LabException("this is the lab's own shell. help lists its commands, and exit leaves it.");
        }
        call.exec(call.arguments());
        return 0;
    }

    private int help(Call call) {
        call.print("This is bash. The lab adds these commands:\n\n"
                + listed.stream().map(ShellCommand::helpLine).collect(joining())
                + "\nAnd Kafka's own tools, for which you may leave out --bootstrap-server:\n\n"
                + ConsoleText.wrap(String.join(" ", ToolNames.scripts()), 2));
        return 0;
    }

    /** Its arguments are the command, the word before the cursor's, and the start of that word. */
    private int complete(Call call) {
        String command = call.arguments().get(0);
        String before = call.arguments().get(1);
        String start = call.arguments().get(2);
        Optional<Tool> tool = ToolNames.named(command);
        List<String> choices = List.of();
        if (tool.isPresent() && start.startsWith("-")) {
            choices = options.computeIfAbsent(tool.get(), ToolHelp::optionsOf);
        } else if (command.equals("layout") || before.equals("--topic")) {
            choices = control.get().cluster().layout().topics();
        } else if (before.equals("broker")) {
            choices = ClusterCommands.BROKER_VERBS;
        }
        call.print(choices.stream().filter(choice -> choice.startsWith(start)).collect(joining("\n")));
        return 0;
    }
}
