package org.partitionlab.shell.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.partitionlab.cluster.CommandResult;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.internal.terminal.Refusal;
import org.partitionlab.cluster.internal.terminal.WorkingFolder;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Spelling;

/** The commands for a cluster that every shell has. */
public final class ClusterCommands {
    private static final List<String> BROKER_VERBS = List.of("add", "stop", "crash", "start");
    private static final ClusterCommand BROKER = ClusterCommands::broker;

    public static final List<ShellCommand> ALL = List.of(
            ShellCommand.onCluster(
                            "layout [TOPIC...]", "Draw where the replicas and leaders are.", ClusterCommands::layout)
                    .completing((control, before, start) ->
                            control.cluster().layout().topics()),
            ShellCommand.onCluster(
                    "disks",
                    "Show which replicas each log directory holds.",
                    (arguments, control, folder) -> DiskTable.of(control.cluster())),
            new ShellCommand(
                    "settle", "Wait until no reassignment is running, and all replicas are in sync.", new Settle()),
            new ShellCommand("broker add [FILE]", "Start one more broker, with the settings in the file.", BROKER)
                    .completing(ClusterCommands::afterBroker),
            new ShellCommand(
                    "broker stop|crash|start N", "Stop a broker cleanly, crash it, or start it again.", BROKER));

    /** In a shell that is given this, bash's own {@code wait} goes on to it: see {@code functions.sh}. */
    public static final ShellCommand WAIT =
            new ShellCommand("wait", "Wait for your background jobs, and then settle.", new Settle());

    private ClusterCommands() {}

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

    private static List<String> afterBroker(ClusterControl control, String before, String start) {
        return switch (before) {
            case "broker" -> BROKER_VERBS;
            case "add" -> List.of();
            default ->
                control.cluster().brokerIds().stream().map(String::valueOf).toList();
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
        control.stopping(id, verb.equals("stop"));
        if (verb.equals("stop")) {
            cluster.stopBroker(id);
        } else {
            cluster.crashBroker(id);
        }
        return "Broker " + id + " is down.\n";
    }

    private static String layout(List<String> topics, ClusterControl control, Path folder) {
        Layout layout = control.layout();
        for (String topic : topics) {
            if (!layout.topics().contains(topic)) {
                throw new LabException(
                        "There is no topic " + topic + "." + Spelling.didYouMean(topic, layout.topics()));
            }
        }
        return (topics.isEmpty() ? layout : layout.only(topics.toArray(String[]::new))).grid();
    }

    /** It only waits, so Ctrl-C may interrupt it. */
    private static final class Settle implements ClusterCommand {
        @Override
        public String output(List<String> arguments, ClusterControl control, Path folder) {
            LabCluster cluster = control.cluster();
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

        @Override
        public CommandResult run(List<String> words, ClusterControl control, Path folder) {
            return control.await(words, () -> resultOf(words, control, folder));
        }

        @Override
        public int run(Call call) {
            return call.show(call.interruptibly(() -> run(call.words(), call.control(), call.folder())));
        }
    }
}
