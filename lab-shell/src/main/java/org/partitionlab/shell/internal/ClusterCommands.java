package org.partitionlab.shell.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.partitionlab.cluster.CommandResult;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.internal.terminal.Refusal;
import org.partitionlab.cluster.internal.terminal.WorkingFolder;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Phrases;
import org.partitionlab.support.internal.Spelling;

/** The lab's own commands for a cluster. They are the same in bash, at the prompt, and in a walkthrough. */
public final class ClusterCommands {
    public static final List<String> BROKER_VERBS = List.of("add", "stop", "crash", "start");

    private static final List<String> NAMES =
            List.of("broker", "layout", "settle", "disks", "apps", "backfill", "new-cluster");

    private ClusterCommands() {}

    public static boolean has(String name) {
        return NAMES.contains(name);
    }

    /** Runs one. A failure is a result. File names are relative to {@code folder}. */
    public static CommandResult run(List<String> words, ClusterControl control, Path folder) {
        Supplier<CommandResult> command = () -> {
            try {
                String output = output(words.get(0), words.subList(1, words.size()), control, folder);
                return new CommandResult(Words.quoted(words), 0, output, "", output);
            } catch (RuntimeException | Refusal | IOException e) {
                return new CommandResult(Words.quoted(words), 1, "", complaint(e), complaint(e));
            }
        };
        return words.get(0).equals("settle") ? control.await(command) : control.change(command);
    }

    /** Whichever of them a call names. */
    public static ShellCommand.Body forShell(Supplier<ClusterControl> control) {
        return call -> Shell.show(call, run(call.words(), control.get(), call.folder()));
    }

    /** Why a move in flight can never finish, if one cannot. */
    public static Optional<String> stuckMove(Layout layout) {
        for (Broker broker : layout.brokers()) {
            for (Partition partition : layout.partitions()) {
                if (!broker.live() && partition.adding().contains(broker.id())) {
                    return Optional.of(
                            partition.name() + " is moving to broker " + broker.id() + ", which is not running.");
                }
            }
        }
        return Optional.empty();
    }

    /** The line that tells a person of a failure. */
    static String complaint(Exception problem) {
        return "lab: "
                + (problem instanceof IOException || problem.getMessage() == null ? problem : problem.getMessage())
                + "\n";
    }

    private static String output(String name, List<String> arguments, ClusterControl control, Path folder)
            throws Refusal, IOException {
        return switch (name) {
            case "broker" -> broker(arguments, control, folder);
            case "layout" -> layout(arguments, control.cluster().layout());
            case "settle" -> settle(control.cluster());
            case "disks" -> DiskTable.of(control.cluster());
            case "apps" -> {
                String verb = arguments.isEmpty() ? "status" : String.join(" ", arguments);
                if (!verb.matches("status|stop|start")) {
                    throw new LabException("write apps, apps stop or apps start.");
                }
                yield control.applications(verb);
            }
            case "backfill" -> {
                Backfill backfill = Backfill.of(arguments);
                backfill.writeTo(control.cluster());
                yield "Wrote " + Phrases.count(backfill.records(), "record", "records") + " to " + backfill.topic()
                        + "-0.\n";
            }
            default -> newCluster(arguments, control);
        };
    }

    private static String broker(List<String> arguments, ClusterControl control, Path folder)
            throws Refusal, IOException {
        LabCluster cluster = control.cluster();
        String verb = arguments.isEmpty() ? "" : arguments.get(0);
        if (verb.equals("add") && arguments.size() <= 2) {
            Map<String, String> settings = arguments.size() == 1
                    ? Map.of()
                    : SettingLines.read(new WorkingFolder(folder).readable(arguments.get(1)));
            control.adding(settings);
            int id = cluster.addBroker(SettingLines.placed(settings, cluster));
            return "Broker " + id + " is running at " + cluster.brokerAddress(id) + ". It holds nothing yet.\n";
        }
        if (arguments.size() != 2
                || !BROKER_VERBS.contains(verb)
                || !arguments.get(1).matches("\\d{1,9}")) {
            throw new LabException("write broker add, with or without a settings file, or broker stop, crash or start"
                    + " with a broker's number.");
        }
        int id = Integer.parseInt(arguments.get(1));
        if (!cluster.brokerIds().contains(id)
                && cluster.layout().brokers().stream().anyMatch(broker -> broker.id() == id)) {
            throw new LabException("the machine of broker " + id + " is gone for good, with its disk. layout still"
                    + " shows it, because Kafka has not forgotten it.");
        }
        if (verb.equals("start")) {
            cluster.startBroker(id);
            return "Broker " + id + " is running.\n";
        }
        control.stopping(id);
        if (verb.equals("stop")) {
            cluster.stopBroker(id);
        } else {
            cluster.crashBroker(id);
        }
        return "Broker " + id + " is down.\n";
    }

    private static String layout(List<String> topics, Layout layout) {
        for (String topic : topics) {
            if (!layout.topics().contains(topic)) {
                throw new LabException(
                        "There is no topic " + topic + "." + Spelling.didYouMean(topic, layout.topics()));
            }
        }
        return (topics.isEmpty() ? layout : layout.only(topics.toArray(String[]::new))).grid();
    }

    private static String settle(LabCluster cluster) {
        if (cluster.brokerIds().stream().noneMatch(cluster::isRunning)) {
            throw new LabException("no broker is running. Start one first.");
        }
        stuckMove(cluster.layout()).ifPresent(reason -> {
            throw new LabException(reason);
        });
        cluster.awaitReassignments();
        cluster.awaitInSync();
        return "";
    }

    private static String newCluster(List<String> arguments, ClusterControl control) {
        if (arguments.isEmpty() || !arguments.get(0).matches("\\d{1,2}")) {
            throw new LabException(
                    "write the number of brokers, and then any settings: new-cluster 1 num.partitions=3");
        }
        int brokers = Integer.parseInt(arguments.get(0));
        control.replace(SettingLines.forCluster(arguments.subList(1, arguments.size()))
                .andThen(builder -> builder.brokers(brokers)));
        return "A new, empty cluster with " + Phrases.count(brokers, "broker", "brokers") + " is running.\n";
    }
}
