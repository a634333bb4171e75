package org.partitionlab.live.internal.prompt;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.internal.terminal.ToolHelp;
import org.partitionlab.cluster.internal.terminal.ToolNames;
import org.partitionlab.shell.internal.ClusterCommands;

/** Completes commands, their options, topics, brokers and files at the playground's prompt. */
final class Completions implements Completer {
    private final LabCluster cluster;
    private final PlannerCommands planner;
    private final Map<String, List<String>> options = new HashMap<>();

    Completions(LabCluster cluster, PlannerCommands planner) {
        this.planner = planner;
        this.cluster = cluster;
    }

    @Override
    public void complete(LineReader reader, ParsedLine line, List<Candidate> candidates) {
        choices(line.words().subList(0, line.wordIndex()), line.word())
                .forEach(choice -> candidates.add(new Candidate(choice)));
    }

    private List<String> choices(List<String> before, String word) {
        if (before.isEmpty()) {
            return Playground.names();
        }
        String command = before.get(0);
        if (command.equals("broker")) {
            return before.size() == 1
                    ? ClusterCommands.BROKER_VERBS
                    : cluster.brokerIds().stream().map(String::valueOf).toList();
        } else if (word.startsWith("-")) {
            return options.computeIfAbsent(command, this::optionsOf);
        } else if (command.equals("layout") || before.get(before.size() - 1).equals("--topic")) {
            return cluster.layout().topics();
        }
        return List.of(requireNonNull(cluster.terminal().folder().toFile().list()));
    }

    private List<String> optionsOf(String command) {
        if (Playground.PLANNER.contains(command)) {
            return planner.optionsOf(command);
        }
        return ToolNames.named(command).map(ToolHelp::optionsOf).orElse(List.of());
    }
}
