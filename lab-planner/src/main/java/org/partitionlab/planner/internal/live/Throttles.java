package org.partitionlab.planner.internal.live;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.common.config.ConfigResource;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Move;

/** Sets the throttles for a topic's moves, and puts them back as the journal has them. */
record Throttles(Connection cluster, Journal journal) {

    /** As Kafka's tool does: the replicas that a partition has send, and those that it gains receive. */
    void set(String topic, List<Move> moves, long bytesPerSecond) {
        Map<String, Move> before = journal.rollback().stream().collect(Collectors.toMap(Move::name, move -> move));
        List<String> senders = new ArrayList<>();
        List<String> receivers = new ArrayList<>();
        for (Move move : moves) {
            List<Integer> was = requireNonNull(before.get(move.name())).replicas();
            was.forEach(broker -> senders.add(move.partition() + ":" + broker));
            move.replicas().stream()
                    .filter(broker -> !was.contains(broker))
                    .forEach(broker -> receivers.add(move.partition() + ":" + broker));
        }
        if (receivers.isEmpty()) {
            return;
        }
        String rate = Long.toString(bytesPerSecond);
        Map<ConfigResource, Collection<AlterConfigOp>> changes = new HashMap<>();
        liveBrokers()
                .forEach(broker -> changes.put(
                        broker(broker),
                        to(
                                ClusterState.BROKER_THROTTLES,
                                ClusterState.BROKER_THROTTLES.stream()
                                        .collect(Collectors.toMap(key -> key, key -> rate)))));
        changes.put(
                topic(topic),
                to(
                        ClusterState.TOPIC_THROTTLES,
                        Map.of(
                                ClusterState.TOPIC_THROTTLES.get(0),
                                String.join(",", senders),
                                ClusterState.TOPIC_THROTTLES.get(1),
                                String.join(",", receivers))));
        cluster.ask(
                "set the throttle",
                admin -> admin.incrementalAlterConfigs(changes).all());
    }

    void restoreTopic(String topic, Map<String, String> now) {
        Map<String, String> found = journal.topicThrottles().getOrDefault(topic, Map.of());
        if (ClusterState.TOPIC_THROTTLES.stream().anyMatch(key -> !Objects.equals(found.get(key), now.get(key)))) {
            restoreTopic(topic);
        }
    }

    void restoreTopic(String topic) {
        var change = Map.of(
                topic(topic),
                to(ClusterState.TOPIC_THROTTLES, journal.topicThrottles().getOrDefault(topic, Map.of())));
        cluster.ask(
                "restore the throttle of " + topic,
                admin -> admin.incrementalAlterConfigs(change).all());
    }

    /** Returns the brokers that are down, and so could not be reached. */
    List<Integer> restoreBrokers() {
        List<Integer> live = liveBrokers();
        Map<ConfigResource, Collection<AlterConfigOp>> changes = new HashMap<>();
        live.forEach(id -> changes.put(
                broker(id),
                to(
                        ClusterState.BROKER_THROTTLES,
                        requireNonNull(journal.brokerThrottles().get(id)))));
        cluster.ask(
                "restore the brokers' throttles",
                admin -> admin.incrementalAlterConfigs(changes).all());
        return journal.brokerThrottles().keySet().stream()
                .filter(id -> !live.contains(id))
                .sorted()
                .toList();
    }

    /** Only those whose settings the journal has, since no others could be put back. */
    private List<Integer> liveBrokers() {
        return cluster.ask("list the brokers", admin -> admin.describeCluster().nodes()).stream()
                .map(node -> node.id())
                .filter(journal.brokerThrottles()::containsKey)
                .toList();
    }

    private static Collection<AlterConfigOp> to(List<String> keys, Map<String, String> values) {
        return keys.stream()
                .map(key -> new AlterConfigOp(
                        new ConfigEntry(key, values.get(key)),
                        values.containsKey(key) ? AlterConfigOp.OpType.SET : AlterConfigOp.OpType.DELETE))
                .toList();
    }

    private static ConfigResource topic(String name) {
        return new ConfigResource(ConfigResource.Type.TOPIC, name);
    }

    private static ConfigResource broker(int id) {
        return new ConfigResource(ConfigResource.Type.BROKER, Integer.toString(id));
    }
}
