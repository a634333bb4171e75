package org.partitionlab.cluster;

import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.partitionlab.cluster.internal.compat.Gauges;
import org.partitionlab.cluster.internal.compat.KafkaProcess;
import org.partitionlab.cluster.internal.node.Port;
import org.partitionlab.cluster.internal.node.Wiring;
import org.partitionlab.cluster.internal.terminal.Addresses;

/** The controller and the brokers of one cluster: their order of starting and stopping, and their health. */
final class Nodes implements AutoCloseable {
    private final String clusterId;
    private final OptionalInt firstPort;
    private final NodeSettings settings;
    private final DataFolder data;
    private final Node controller;
    private final NavigableMap<Integer, Node> brokers = new ConcurrentSkipListMap<>();

    Nodes(NodeSettings settings, DataFolder data, OptionalInt firstPort) {
        clusterId = data.roster().clusterId();
        this.firstPort = firstPort;
        this.settings = settings;
        this.data = data;
        controller = node(Wiring.CONTROLLER_ID, "controller", settings::ofController);
    }

    /** Starts the controller and the first brokers. Every node's settings are checked before any node starts. */
    void start(int count) {
        Map<Integer, Map<String, String>> known = data.roster().brokers();
        if (known.isEmpty()) {
            IntStream.rangeClosed(1, count).forEach(id -> known.put(id, Map.of()));
        }
        known.replaceAll(settings::withRackAndDisks);
        known.forEach((id, own) -> brokers.put(id, newBroker(id, own)));
        data.roster().add(known);
        Waits.done("start the controller", controller.start(clusterId));
        Map<Node, CompletableFuture<?>> starts = new LinkedHashMap<>();
        brokers.values().forEach(broker -> starts.put(broker, broker.start(clusterId)));
        starts.forEach((broker, started) -> Waits.done("start " + broker, started));
        awaitMetadata();
    }

    synchronized int add(Map<String, String> extra) {
        int id = extra.containsKey("node.id")
                ? freeId(extra.get("node.id"))
                : data.roster().highestId() + 1;
        Node broker = newBroker(id, extra);
        brokers.put(id, broker);
        try {
            start(broker);
        } catch (LabClusterException e) {
            brokers.remove(id);
            NodePorts ports = broker.ports();
            try (ports) {
                Waits.done("stop " + broker, broker.stop(false));
            } catch (LabClusterException also) {
                e.addSuppressed(also);
            }
            throw e;
        }
        // The controller has another port after each start.
        Map<String, String> lasting = new HashMap<>(extra);
        lasting.remove("controller.quorum.voters");
        data.roster().add(Map.of(id, lasting));
        awaitMetadata();
        return id;
    }

    /** A controlled stop hands the leaderships over first. A clean one lets the next start skip checking the logs. */
    synchronized void stop(int id, boolean controlled, boolean clean) {
        Node broker = broker(id);
        if (broker.running().isEmpty()) {
            throw new LabClusterException("Broker " + id + " is already stopped.");
        }
        Waits.done("stop " + broker, broker.stop(controlled));
        if (!clean) {
            broker.forgetCleanShutdown();
        }
    }

    synchronized void remove(int id) {
        Node broker = broker(id);
        brokers.remove(id);
        data.roster().remove(id);
        broker.discard();
    }

    synchronized void restart(int id) {
        Node broker = broker(id);
        if (broker.running().isPresent()) {
            throw new LabClusterException("Broker " + id + " is already running.");
        }
        try {
            start(broker);
        } catch (LabClusterException e) {
            var unused = broker.stop(false);
            throw e;
        }
        awaitMetadata();
    }

    private void start(Node broker) {
        try {
            Waits.done("start " + broker, broker.start(clusterId));
        } catch (LabClusterException e) {
            throw data.explain(e);
        }
    }

    Node broker(int id) {
        Node broker = brokers.get(id);
        if (broker == null) {
            throw new LabClusterException("There is no broker " + id + ". The brokers are " + brokers.keySet() + ".");
        }
        return broker;
    }

    Collection<Node> brokers() {
        return brokers.values();
    }

    List<Node> running() {
        return brokers.values().stream()
                .filter(broker -> broker.running().isPresent())
                .toList();
    }

    String addresses(Function<NodePorts, Port> which) {
        return brokers.values().stream()
                .map(broker -> which.apply(broker.ports()).address())
                .collect(Collectors.joining(","));
    }

    Addresses forTerminal() {
        checkHealth();
        return Addresses.of(
                        List.copyOf(brokers.keySet()),
                        id -> broker(id).ports().own().address(),
                        id -> broker(id).running().isPresent(),
                        controller.ports().own().address())
                .withLoginsAt(brokers.values().stream()
                        .map(Node::ports)
                        .collect(Collectors.toMap(
                                ports -> ports.own().address(),
                                ports -> ports.clients().address())));
    }

    Node controller() {
        return controller;
    }

    /** Returns once every running broker has acted on all that the controller has committed so far. */
    void awaitMetadata() {
        checkHealth();
        long committed = committedOffset();
        Waits.untilNone("these brokers still lag behind the controller", () -> {
            checkHealth();
            return brokers.values().stream()
                    .filter(broker -> lags(broker, committed))
                    .toList();
        });
    }

    /** The offset of the last metadata record that the controller has committed; -1 if it is not running. */
    long committedOffset() {
        return controller.process().map(KafkaProcess::committedOffset).orElse(-1L);
    }

    /** Whether the cluster knows the broker, running or not. True if there is no running broker to ask. */
    boolean isRegistered(int id) {
        awaitMetadata();
        return running().stream().flatMap(broker -> broker.process().stream()).allMatch(kafka -> kafka.knowsBroker(id));
    }

    private static boolean lags(Node broker, long committed) {
        try {
            return broker.process()
                    .filter(kafka -> kafka.appliedOffset() < committed)
                    .isPresent();
        } catch (IllegalStateException gaugeIsGone) {
            if (broker.running().isPresent()) {
                throw gaugeIsGone;
            }
            return false;
        }
    }

    void checkHealth() {
        failure().ifPresent(failure -> {
            throw failure;
        });
    }

    Optional<LabClusterException> failure() {
        return Stream.concat(Stream.of(controller), brokers.values().stream())
                .flatMap(node -> node.failure().stream())
                .findFirst();
    }

    // Nothing is handed over, since no broker will be left. The controller goes last: brokers talk to it to the end.
    @Override
    public void close() {
        try {
            stopAtOnce("stop the brokers", brokers.values());
            Gauges.forgetPartitionsIn(brokers.values().stream()
                    .flatMap(broker -> KafkaProcess.logDirsIn(broker.settings()).stream())
                    .toList());
        } finally {
            stopAtOnce("stop the controller", List.of(controller));
        }
    }

    private static void stopAtOnce(String what, Collection<Node> nodes) {
        try {
            Waits.done(
                    what,
                    CompletableFuture.allOf(
                            nodes.stream().map(node -> node.stop(false)).toArray(CompletableFuture<?>[]::new)));
        } finally {
            nodes.forEach(node -> node.ports().close());
        }
    }

    // Kafka would take a minute to refuse a duplicate id, without naming the cause, and unseat the healthy broker.
    private int freeId(String text) {
        if (!text.trim().matches("\\d{1,9}")) {
            throw new LabClusterException("node.id must be a whole number from 0 up, not \"" + text + "\".");
        }
        int id = Integer.parseInt(text.trim());
        Node holder = id == controller.id() ? controller : brokers.get(id);
        if (holder != null) {
            throw new LabClusterException("node.id " + id + " is already in use by " + holder
                    + ". Every node needs an id of its own; " + (data.roster().highestId() + 1) + " is free.");
        }
        return id;
    }

    private Node newBroker(int id, Map<String, String> extra) {
        Port quorum = controller.ports().own();
        return node(id, "broker-" + id, (ports, folder) -> settings.ofBroker(id, ports, quorum, folder, extra));
    }

    private Node node(int id, String name, BiFunction<NodePorts, Path, SortedMap<String, String>> settingsAt) {
        boolean fixed = firstPort.isPresent() && id != Wiring.CONTROLLER_ID;
        Port port = fixed ? NodePorts.exactly(firstPort.getAsInt() + id - 1) : NodePorts.any();
        NodePorts ports = new NodePorts(port, port);
        try {
            if (settings.listener().exists() && id != Wiring.CONTROLLER_ID) {
                ports = new NodePorts(port, NodePorts.any());
            }
            Path folder = data.folder(name);
            return new Node(id, ports, folder, settingsAt.apply(ports, folder));
        } catch (RuntimeException e) {
            ports.close();
            throw e;
        }
    }
}
