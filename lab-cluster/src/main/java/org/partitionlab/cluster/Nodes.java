package org.partitionlab.cluster;

import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.partitionlab.cluster.internal.compat.KafkaProcess;
import org.partitionlab.cluster.internal.node.Port;
import org.partitionlab.cluster.internal.node.Wiring;
import org.partitionlab.cluster.internal.terminal.Addresses;

/** The controllers and the brokers of one cluster: their order of starting and stopping, and their health. */
final class Nodes implements AutoCloseable {
    /**
     * The longest for which the active controller does not connect again to a node that it could not reach: 500 ms and
     * a fifth at random. No setting changes that, and no metric shows it. Until then, it refuses to add the node as a
     * voter.
     */
    private static final Duration RAFT_BACKOFF = Duration.ofMillis(650);

    private final String clusterId;
    private final NodeSettings settings;
    private final DataFolder data;
    private final Wires wires;
    private final Releases releases;
    private final NodeMaker maker;
    private final Quorum quorum;
    private final Reach reach;
    private final NavigableMap<Integer, Node> brokers = new ConcurrentSkipListMap<>();

    Nodes(NodeSettings settings, DataFolder data, OptionalInt firstPort, Wires wires, Releases releases) {
        this.releases = releases;
        clusterId = data.roster().clusterId();
        this.settings = settings;
        this.data = data;
        this.wires = wires;
        maker = new NodeMaker(settings, data, firstPort, wires, releases.first());
        quorum = new Quorum(maker.controllers(), wires.circumstances());
        reach = new Reach(quorum, wires.faults(), brokers.values(), this::checkHealth);
    }

    /** Starts the controllers and the first brokers. Every node's settings are checked before any node starts. */
    void start(int count) {
        Map<Integer, Map<String, String>> known = data.roster().brokers();
        if (known.isEmpty()) {
            IntStream.rangeClosed(1, count).forEach(id -> known.put(id, Map.of()));
        }
        known.replaceAll(settings::withRackAndDisks);
        known.forEach((id, own) -> brokers.put(id, maker.broker(id, own)));
        data.roster().begin(quorum.members().size(), known);
        startAll(quorum.members(), maker.firstFormat());
        if (hasDynamicQuorum()) {
            // A broker that has read the voters from a first leader which then loses its place never finds the next
            // one.
            reach.requireActive("start the brokers");
        }
        startAll(brokers.values(), List.of());
        awaitMetadata();
    }

    private void startAll(Collection<Node> nodes, List<String> formatOptions) {
        Map<Node, CompletableFuture<?>> starts = new LinkedHashMap<>();
        nodes.forEach(node -> starts.put(node, node.start(clusterId, formatOptions)));
        starts.forEach((node, started) -> Waits.done("start " + node, started));
    }

    synchronized int add(Map<String, String> extra) {
        int id = extra.containsKey("node.id") ? freeId(extra.get("node.id")) : nextId();
        reach.requireHeard(id, "add a broker");
        Node broker = maker.broker(id, extra);
        brokers.put(id, broker);
        try {
            awaitStart(broker, broker.start(clusterId, List.of()));
        } catch (LabClusterException e) {
            brokers.remove(id);
            broker.ports().close();
            throw e;
        }
        // The controller has another port after each start.
        Map<String, String> lasting = new HashMap<>(extra);
        lasting.remove(Wiring.VOTERS);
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
        if (controlled) {
            reach.requireHeard(id, "hand over the leaderships of broker " + id);
        }
        broker.awaitStop(controlled);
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
        reach.requireHeard(id, "start broker " + id);
        awaitStart(broker, broker.start(clusterId, List.of()));
        awaitMetadata();
    }

    /** A node that cannot start is left stopped. */
    private void awaitStart(Node node, CompletableFuture<?> started) {
        try {
            Waits.done("start " + node, started);
        } catch (LabClusterException e) {
            RuntimeException failure = data.explain(e);
            CleanUp.noting(failure, List.of(node::dismissFailure));
            throw failure;
        }
    }

    synchronized void stopController(int id, boolean controlled) {
        Node controller = quorum.member(id);
        if (controller.running().isEmpty()) {
            throw new LabClusterException("Controller " + id + " is already stopped.");
        }
        // Afterwards nobody may be left to say how far its log is committed.
        var unused = quorum.committed();
        controller.awaitStop(controlled);
        awaitMetadata();
    }

    /** Returns once it has caught up, if it can. */
    synchronized void startController(int id, boolean onAnEmptyDisk) {
        Node controller = quorum.member(id);
        if (controller.running().isPresent()) {
            throw new LabClusterException("Controller " + id + " is already running.");
        }
        if (onAnEmptyDisk) {
            quorum.forget(controller);
            controller.wipe();
            if (hasDynamicQuorum()) {
                quorum.observesOnly(controller);
            }
        }
        CompletableFuture<?> started = controller.start(clusterId, maker.laterFormat());
        // With an authorizer, a controller serves no request before it has caught up, which takes a quorum.
        if (quorum.reachesMajority(controller)) {
            awaitStart(controller, started);
        }
        long listening = System.nanoTime();
        awaitMetadata();
        if (onAnEmptyDisk && hasDynamicQuorum()) {
            Waits.untilNone(
                    "the active controller does not connect yet to",
                    () -> System.nanoTime() - listening < RAFT_BACKOFF.toNanos() ? List.of(controller) : List.of());
        }
    }

    List<Integer> ids() {
        return Stream.concat(
                        brokers.keySet().stream(), quorum.members().stream().map(Node::id))
                .toList();
    }

    /** A broker or a controller. */
    Node node(int id) {
        if (!ids().contains(id)) {
            throw new LabClusterException(
                    "There is no node " + id + ". The brokers are " + brokers.keySet() + ", and the controllers "
                            + quorum.members().stream().map(Node::id).toList() + ".");
        }
        return brokers.containsKey(id) ? broker(id) : quorum.member(id);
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

    String controllerAddresses() {
        return quorum.members().stream()
                .map(node -> node.ports().own().address())
                .collect(Collectors.joining(","));
    }

    Addresses forTerminal() {
        checkHealth();
        Set<Integer> inTouch = reach.inTouch();
        return Addresses.of(
                        List.copyOf(brokers.keySet()),
                        id -> broker(id).ports().own().address(),
                        inTouch::contains,
                        controllerAddresses())
                .withLoginsAt(brokers.values().stream()
                        .map(Node::ports)
                        .collect(Collectors.toMap(
                                ports -> ports.own().address(),
                                ports -> ports.clients().address())));
    }

    Reach reach() {
        return reach;
    }

    Quorum quorum() {
        return quorum;
    }

    Wires wires() {
        return wires;
    }

    Releases releases() {
        return releases;
    }

    boolean hasDynamicQuorum() {
        return settings.topology().dynamicQuorum();
    }

    void awaitMetadata() {
        reach.awaitMetadata();
    }

    /** Whether the cluster knows the broker, running or not. True if there is no running broker to ask. */
    boolean isRegistered(int id) {
        awaitMetadata();
        return reach.hearing().stream()
                .flatMap(broker -> broker.process().stream())
                .allMatch(kafka -> kafka.knowsBroker(id));
    }

    void checkHealth() {
        failure().ifPresent(failure -> {
            throw failure;
        });
    }

    Optional<LabClusterException> failure() {
        return Stream.concat(quorum.members().stream(), brokers.values().stream())
                .flatMap(node -> node.failure().stream())
                .findFirst()
                .or(() -> wires.faults().failure().map(LabClusterException::new));
    }

    // Nothing is handed over, since no broker will be left. The controllers go last: brokers talk to them to the end.
    @Override
    public void close() {
        try {
            // What waits on a silent connection would be slow to stop.
            if (!wires.faults().present().isEmpty()) {
                wires.change(List::clear);
            }
            stopAtOnce("stop the brokers", brokers.values());
            releases.forget(brokers.values().stream()
                    .flatMap(broker -> KafkaProcess.logDirsIn(broker.settings()).stream())
                    .toList());
        } finally {
            stopAtOnce("stop the controllers", quorum.members());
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
        Node holder = quorum.members().stream()
                .filter(node -> node.id() == id)
                .findFirst()
                .orElse(brokers.get(id));
        if (holder != null) {
            throw new LabClusterException("node.id " + id + " is already in use by " + holder
                    + ". Every node needs an id of its own; " + nextId() + " is free.");
        }
        return id;
    }

    private int nextId() {
        return IntStream.iterate(data.roster().highestId() + 1, id -> id + 1)
                .filter(id -> !ids().contains(id))
                .findFirst()
                .orElseThrow();
    }
}
