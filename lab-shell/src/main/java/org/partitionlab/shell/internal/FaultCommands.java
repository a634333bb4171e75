package org.partitionlab.shell.internal;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.partitionlab.cluster.Controllers;
import org.partitionlab.cluster.Fault;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.Network;
import org.partitionlab.layout.Controller;
import org.partitionlab.layout.internal.Captions;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Phrases;

/** The commands for a cluster whose controllers and network can fail. None waits for Kafka to notice a cut. */
public final class FaultCommands {
    private static final List<String> CONTROLLER_VERBS = List.of("stop", "crash", "start", "format", "settings");
    private static final List<String> NET_VERBS = List.of("isolate", "cut", "delay", "lose-replies", "heal");
    private static final String ACTIVE = "active";
    private static final String CLIENTS = "clients";
    private static final String ONE_WAY = "--one-way";
    private static final ClusterCommand NET = FaultCommands::net;

    private static final ShellCommand CONTROLLER = ShellCommand.onCluster(
                    "controller [VERB ID]",
                    "List the controllers, or stop, crash, start or format one.",
                    FaultCommands::controller)
            .completing((control, before, start) -> before.equals("controller")
                    ? CONTROLLER_VERBS
                    : names(control.cluster().controllers().ids()));

    /** For a user whose faults are {@link ClusterControl.Faults#HIDDEN}. */
    public static final List<ShellCommand> FOR_REPAIRS = List.of(
            CONTROLLER, new ShellCommand("net heal ID ID", "Have the network link between two nodes repaired.", NET));

    public static final List<ShellCommand> ALL = List.of(
            CONTROLLER,
            new ShellCommand("net", "List the network's faults.", NET)
                    .completing((control, before, start) -> before.equals("net")
                            ? NET_VERBS
                            : names(Stream.concat(
                                            control.cluster().brokerIds().stream(),
                                            control.cluster().controllers().ids().stream())
                                    .toList())),
            new ShellCommand("net isolate ID", "Cut a node off from all others. Its clients still reach it.", NET),
            new ShellCommand(
                    "net cut ID ID|clients", "Cut one link. --one-way cuts only from the first to the second.", NET),
            new ShellCommand("net delay ID ID MS", "Delay one link by so many milliseconds, each way.", NET),
            new ShellCommand("net lose-replies BROKER N", "Lose the broker's next N replies to producers.", NET),
            new ShellCommand("net heal [ID ID]", "End all faults, or those of one link.", NET));

    private FaultCommands() {}

    private static List<String> names(List<Integer> ids) {
        return Stream.concat(ids.stream().map(String::valueOf), Stream.of(ACTIVE))
                .toList();
    }

    private static String controller(List<String> arguments, ClusterControl control, Path folder) {
        LabCluster cluster = control.cluster();
        Controllers controllers = cluster.controllers();
        if (arguments.isEmpty()) {
            return controllersOf(control);
        }
        if (arguments.size() != 2 || !CONTROLLER_VERBS.contains(arguments.get(0))) {
            throw new LabException("write controller stop, crash, start, format or settings, with one of "
                    + Phrases.some(names(controllers.ids())) + ".");
        }
        int id = node(arguments.get(1), cluster);
        String verb = arguments.get(0);
        boolean running = controllers.isRunning(id);
        switch (verb) {
            case "settings" -> {
                return controllers.settings(id).entrySet().stream()
                        .map(line -> line + "\n")
                        .collect(Collectors.joining());
            }
            case "start" -> controllers.start(id);
            case "format" -> {
                if (running) {
                    throw new LabException("controller " + id + " is running. Only a stopped one can be formatted.");
                }
                controllers.startOnEmptyDisk(id);
                control.formatted(id);
            }
            case "stop" -> controllers.stop(id);
            default -> {
                control.stopping(id, false);
                controllers.crash(id);
            }
        }
        String state = verb.equals("format")
                ? " is running on a new, empty disk.\n"
                : controllers.isRunning(id) ? " is running.\n" : " is down.\n";
        return "Controller " + id + state + controllersOf(control);
    }

    private static String net(List<String> arguments, ClusterControl control, Path folder) {
        if (control.faults() != ClusterControl.Faults.OWN) {
            return repair(arguments, control);
        }
        LabCluster cluster = control.cluster();
        Network network = cluster.network();
        if (!network.canFail() && !arguments.isEmpty()) {
            throw new LabException("this cluster's network cannot fail. That of ./lab up can.");
        }
        List<String> words = new ArrayList<>(arguments);
        boolean oneWay = words.size() == 4 && words.get(0).equals("cut") && words.remove(ONE_WAY);
        IntUnaryOperator node = place -> node(words.get(place), cluster);
        switch (words.isEmpty() ? "" : words.get(0) + " " + (words.size() - 1)) {
            case "" -> {}
            case "isolate 1" -> network.isolate(node.applyAsInt(1));
            case "cut 2" -> {
                if (words.contains(CLIENTS) && oneWay) {
                    throw new LabException("a cut from clients is always both ways. Leave " + ONE_WAY + " out.");
                } else if (words.remove(CLIENTS)) {
                    network.cutFromClients(node.applyAsInt(1));
                } else if (oneWay) {
                    network.cutOneWay(node.applyAsInt(1), node.applyAsInt(2));
                } else {
                    network.cut(node.applyAsInt(1), node.applyAsInt(2));
                }
            }
            case "delay 3" ->
                network.delay(
                        node.applyAsInt(1),
                        node.applyAsInt(2),
                        Duration.ofMillis(number(words.get(3).replaceFirst("ms$", ""), "a number of milliseconds")));
            case "lose-replies 2" ->
                network.loseReplies(node.applyAsInt(1), number(words.get(2), "a number of replies"));
            case "heal 0" -> network.heal();
            case "heal 2" -> {
                if (words.remove(CLIENTS)) {
                    network.healClients(node.applyAsInt(1));
                } else {
                    network.heal(node.applyAsInt(1), node.applyAsInt(2));
                }
            }
            default ->
                throw new LabException("write one of these:\n"
                        + ALL.stream()
                                .filter(any -> any.name().equals("net"))
                                .map(ShellCommand::helpLine)
                                .collect(Collectors.joining())
                                .stripTrailing());
        }
        return listed(network.faults());
    }

    /** It says the same whether or not the link had a fault. */
    private static String repair(List<String> words, ClusterControl control) {
        LabCluster cluster = control.cluster();
        if (words.isEmpty() && control.faults() == ClusterControl.Faults.SHOWN) {
            return listed(cluster.network().faults());
        }
        if (words.size() != 3 || !words.get(0).equals("heal")) {
            throw new LabException("here the network is not yours, so you can neither set its faults nor look into it."
                    + " If a link is at fault, name its two nodes to have it repaired: net heal ID ID");
        }
        int one = node(words.get(1), cluster);
        int other = node(words.get(2), cluster);
        // Each of these throws for an id that the cluster does not have.
        List.of(one, other).forEach(cluster::node);
        if (one == other) {
            throw new LabException("a link joins two nodes, and both are " + one + ".");
        }
        control.repairing(Math.min(one, other), Math.max(one, other));
        if (cluster.network().canFail()) {
            cluster.network().heal(one, other);
        }
        return "The link between " + one + " and " + other + " has new cables.\n";
    }

    private static String listed(List<Fault> faults) {
        return faults.isEmpty()
                ? "The network has no fault.\n"
                : faults.stream()
                        .map(fault -> Captions.fault(fault.toString()) + "\n")
                        .collect(Collectors.joining());
    }

    private static int node(String word, LabCluster cluster) {
        return word.equals(ACTIVE) ? cluster.controllers().active() : number(word, "a node's id, or the word active");
    }

    private static int number(String word, String what) {
        if (!word.matches("\\d{1,9}")) {
            throw new LabException("\"" + word + "\" is not " + what + ".");
        }
        return Integer.parseInt(word);
    }

    private static String controllersOf(ClusterControl control) {
        Controllers controllers = control.cluster().controllers();
        List<Controller> roles = controllers.roles();
        return Captions.controllers(roles)
                + Captions.noneActive(roles, controllers.hasQuorum())
                        .filter(why -> control.faults() != ClusterControl.Faults.HIDDEN)
                        .map(why -> " " + why)
                        .orElse("")
                + "\n";
    }
}
