package org.partitionlab.cluster;

import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.partitionlab.cluster.internal.node.Port;
import org.partitionlab.cluster.internal.node.Wiring;

/** Works out each node's {@code server.properties}: the lab's tuning, then the user's settings, then the wiring. */
record NodeSettings(
        ClientListener listener,
        Topology topology,
        int firstBrokers,
        Map<String, Integer> features,
        Map<String, String> forAll,
        Map<String, String> forController,
        Map<Integer, Map<String, String>> forBroker) {

    /** Other names for the wiring, or settings that would undo it. */
    private static final String BOOTSTRAP = "controller.quorum.bootstrap.servers";

    private static final Set<String> RESERVED = Set.of("broker.id", "log.dir", BOOTSTRAP, "zookeeper.connect");

    /** The brokers' listener for each other. It is plaintext, so that the relay can tell who is calling. */
    private static final String BETWEEN_BROKERS = "INTERNAL";

    /** What people set to choose a port, or to ask for a login or TLS. */
    private static final Set<String> ADDRESSES = Set.of(
            "listeners",
            "advertised.listeners",
            "port",
            "advertised.port",
            "host.name",
            "advertised.host.name",
            "listener.security.protocol.map",
            "inter.broker.listener.name",
            "controller.listener.names");

    /** Throws for a key that ties a node to its cluster or its files. */
    static void requireChangeable(String key) {
        if (ADDRESSES.contains(key)
                || RESERVED.contains(key)
                || Set.of("node.id", "process.roles", "log.dirs", Wiring.VOTERS).contains(key)) {
            throw new LabClusterException(
                    key + " cannot be changed: the lab gives each node its id, address and folder.");
        }
    }

    /** A broker's saved settings, with those of the builder's that it must keep from one start to the next. */
    Map<String, String> withRackAndDisks(int id, Map<String, String> saved) {
        Map<String, String> lasting = new HashMap<>(forBroker.getOrDefault(id, Map.of()));
        lasting.keySet().retainAll(Set.of("broker.rack", "log.dirs"));
        saved.forEach(lasting::putIfAbsent);
        return lasting;
    }

    SortedMap<String, String> ofController(int id, NodePorts ports, SortedMap<Integer, Port> voters, Path folder) {
        String logDirs = folder.resolve("data").toString();
        return merge(
                forController, wiring(id, ports, voters, logDirs, Map.of(Wiring.CONTROLLER_LISTENER, ports.own())));
    }

    SortedMap<String, String> ofBroker(
            int id, NodePorts ports, SortedMap<Integer, Port> voters, Path folder, Map<String, String> extra) {
        Map<String, String> own = new HashMap<>(forBroker.getOrDefault(id, Map.of()));
        own.putAll(extra);
        String logDirs = own.getOrDefault("log.dirs", folder.resolve("data").toString());
        Map<String, Port> listeners = new LinkedHashMap<>(Map.of("PLAINTEXT", ports.own()));
        if (listener.exists()) {
            listeners.put(ClientListener.NAME, ports.clients());
        }
        if (topology.network()) {
            listeners.put(BETWEEN_BROKERS, ports.nodes());
        }
        Map<String, String> wiring = wiring(id, ports, voters, logDirs, listeners);
        if (listener.exists()) {
            wiring.merge(
                    "listener.security.protocol.map",
                    "," + ClientListener.NAME + ":" + listener.protocol(),
                    String::concat);
            wiring.putAll(listener.brokerSettings());
        }
        if (topology.network()) {
            wiring.merge("listener.security.protocol.map", "," + BETWEEN_BROKERS + ":PLAINTEXT", String::concat);
            wiring.put("inter.broker.listener.name", BETWEEN_BROKERS);
        }
        return merge(own, wiring);
    }

    private Map<String, String> wiring(
            int id, NodePorts ports, SortedMap<Integer, Port> voters, String logDirs, Map<String, Port> listeners) {
        Map<String, String> wiring = Wiring.of(id, ports.own(), voters, logDirs);
        wiring.put("listeners", listed(listeners, ports::listening));
        wiring.putAll(listener.controllerSettings());
        // Controllers too must advertise the relay: Raft's messages carry the leader's address.
        if (topology.network()) {
            wiring.put("advertised.listeners", listed(listeners, port -> port));
        }
        if (topology.dynamicQuorum()) {
            wiring.remove(Wiring.VOTERS);
            wiring.put(BOOTSTRAP, voters.values().stream().map(Port::address).collect(Collectors.joining(",")));
        }
        return wiring;
    }

    private static String listed(Map<String, Port> listeners, UnaryOperator<Port> which) {
        return listeners.entrySet().stream()
                .map(any -> any.getKey() + "://" + which.apply(any.getValue()).address())
                .collect(Collectors.joining(","));
    }

    private SortedMap<String, String> merge(Map<String, String> own, Map<String, String> wiring) {
        Map<String, String> given = new TreeMap<>(forAll);
        given.putAll(own);
        given.forEach((key, value) -> refuseRewiring(key, value, wiring));
        SortedMap<String, String> merged = new TreeMap<>(topology.tuning());
        merged.putAll(internalTopicsThatFit());
        merged.putAll(listener.withAuthorizer(given));
        merged.putAll(wiring);
        return Collections.unmodifiableSortedMap(merged);
    }

    private static void refuseRewiring(String key, String value, Map<String, String> wiring) {
        String wired = wiring.get(key);
        if (ADDRESSES.contains(key) && !value.trim().equals(wired)) {
            throw new LabClusterException(key + "=" + value + " cannot be used: the lab sets each node's listeners."
                    + " For fixed ports, use LabCluster.builder().firstPort(9092), or ./lab up --port 9092."
                    + " For logins or TLS, use the builder's security(...).");
        }
        boolean repeatsTheId = key.equals("broker.id") && value.trim().equals(wiring.get("node.id"));
        if ((RESERVED.contains(key) && !repeatsTheId) || (key.equals(Wiring.VOTERS) && wired == null)) {
            throw new LabClusterException(key + " cannot be set: the lab gives each node its id, address and folder.");
        }
        if (wired != null && !wired.equals(value.trim())) {
            throw new LabClusterException(
                    key + "=" + value + " cannot be used: in this cluster it must be " + wired + ".");
        }
    }

    /** Kafka gives its internal topics three replicas, and never creates them on a cluster with fewer brokers. */
    private Map<String, String> internalTopicsThatFit() {
        if (firstBrokers >= 3) {
            return Map.of();
        }
        String factor = Integer.toString(firstBrokers);
        return Map.of(
                "offsets.topic.replication.factor", factor,
                "transaction.state.log.replication.factor", factor,
                "transaction.state.log.min.isr", "1",
                "share.coordinator.state.topic.replication.factor", factor,
                "share.coordinator.state.topic.min.isr", "1");
    }
}
