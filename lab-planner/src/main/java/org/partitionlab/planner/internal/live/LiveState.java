package org.partitionlab.planner.internal.live;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.apache.kafka.clients.admin.ListTopicsOptions;
import org.apache.kafka.clients.admin.PartitionReassignment;
import org.apache.kafka.common.Node;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.partitionlab.layout.Layout;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.LiveFacts;
import org.partitionlab.support.internal.Phrases;

/** Reads a {@link ClusterState} from a running cluster. What one topic or broker does not tell costs only that part. */
public final class LiveState {

    private final Connection cluster;
    private final Collection<Node> brokers;
    private final List<String> warnings = new ArrayList<>();

    private LiveState(Connection cluster) {
        this.cluster = cluster;
        brokers = cluster.runningBrokers();
    }

    public static ClusterState read(Connection cluster) {
        LiveState reader = new LiveState(cluster);
        List<Integer> up = reader.brokers.stream().map(Node::id).toList();
        LogDirs disks = LogDirs.read(cluster, up);
        Set<String> topics = new HashSet<>(cluster.ask(
                Request.DESCRIBE_TOPICS,
                admin -> admin.listTopics(new ListTopicsOptions().listInternal(true))
                        .names()));
        // Kafka leaves a topic that the login may not describe out of its list, but not out of the log directories.
        disks.sizes().values().forEach(held -> held.keySet().forEach(partition -> topics.add(partition.topic())));
        return reader.state(topics, disks, up);
    }

    /** Only this topic. The disks are not read, since their answer lists every replica of the cluster. */
    static ClusterState read(Connection cluster, String topic, SortedSet<Integer> cordoned) {
        return new LiveState(cluster)
                .state(Set.of(topic), new LogDirs(Map.of(), Map.of(), cordoned, Map.of()), List.of());
    }

    private ClusterState state(Set<String> topics, LogDirs disks, List<Integer> withThrottles) {
        Map<TopicPartition, PartitionReassignment> moves = cluster.reassignments();
        var described = cluster.askEach(
                Request.DESCRIBE_TOPICS, admin -> admin.describeTopics(topics).topicNameValues());
        Layout layout = Layout.from(brokers, described.values().values(), moves);
        Map<String, String> ids = new HashMap<>();
        described
                .values()
                .forEach((topic, description) ->
                        ids.put(topic, description.topicId().toString()));

        Map<String, Map<String, String>> topicSettings = new HashMap<>();
        settingsOf("topics", layout.topics().stream().map(OwnSettings::topic).toList())
                .forEach((topic, settings) -> topicSettings.put(topic.name(), settings));
        Map<Integer, Map<String, String>> throttles = new TreeMap<>();
        Map<String, String> clusterThrottles = new TreeMap<>();
        List<ConfigResource> owners =
                new ArrayList<>(withThrottles.stream().map(OwnSettings::broker).toList());
        if (!owners.isEmpty()) {
            owners.add(OwnSettings.ALL_BROKERS);
        }
        settingsOf("brokers", owners).forEach((broker, settings) -> {
            Map<String, String> own = new TreeMap<>(settings);
            own.keySet().retainAll(ClusterState.BROKER_THROTTLES);
            if (broker.equals(OwnSettings.ALL_BROKERS)) {
                clusterThrottles.putAll(own);
            } else {
                throttles.put(Integer.valueOf(broker.name()), own);
            }
        });
        List<String> constrained = layout.topics().stream()
                .filter(topic -> !topicSettings
                        .getOrDefault(topic, Map.of())
                        .getOrDefault("confluent.placement.constraints", "")
                        .isEmpty())
                .toList();
        if (!constrained.isEmpty()) {
            warnings.add("Placement rules and observers are not honoured by this planner: " + Phrases.some(constrained)
                    + ".");
        }

        // Hosted clusters often hide their brokers' settings and disks. A plan can be made without either.
        warn(
                "Sizes, cordons and topics that cannot be described are not known for brokers",
                Request.READ_LOG_DIRS,
                disks.errors());
        Map<String, Long> bytes = new HashMap<>();
        disks.sizes()
                .values()
                .forEach(held -> held.forEach((partition, size) -> bytes.merge(partition.toString(), size, Math::max)));
        LiveFacts facts = new LiveFacts(
                ids,
                throttles,
                clusterThrottles,
                bytes,
                disks.contents(),
                disks.cordoned(),
                hidden(described.errors(), disks));
        return new ClusterState(layout, ClusterState.Source.CLUSTER, topicSettings, facts, Map.of(), warnings);
    }

    private Map<ConfigResource, Map<String, String>> settingsOf(String kind, List<ConfigResource> owners) {
        var replies = cluster.settings().read(owners);
        Map<String, Throwable> errors = new HashMap<>();
        replies.errors()
                .forEach((owner, error) ->
                        errors.put(owner.equals(OwnSettings.ALL_BROKERS) ? "<default>" : owner.name(), error));
        warn("The settings are not known for " + kind, Request.READ_SETTINGS, withoutDeleted(errors));
        return replies.values();
    }

    private SortedMap<String, SortedSet<Integer>> hidden(Map<String, Throwable> errors, LogDirs disks) {
        Map<String, Throwable> refused = withoutDeleted(errors);
        refused.values().stream()
                .filter(org.apache.kafka.common.errors.TimeoutException.class::isInstance)
                .findFirst()
                .ifPresent(error -> {
                    throw cluster.failure(Request.DESCRIBE_TOPICS, error);
                });
        warn("Left out, because they cannot be described, are the topics", Request.DESCRIBE_TOPICS, refused);
        SortedMap<String, SortedSet<Integer>> hidden = new TreeMap<>();
        refused.keySet().forEach(topic -> hidden.put(topic, new TreeSet<>()));
        disks.sizes()
                .forEach((broker, held) -> held.keySet()
                        .forEach(partition -> Optional.ofNullable(hidden.get(partition.topic()))
                                .ifPresent(holders -> holders.add(broker))));
        return hidden;
    }

    private static Map<String, Throwable> withoutDeleted(Map<String, Throwable> errors) {
        Map<String, Throwable> left = new HashMap<>(errors);
        left.values().removeIf(UnknownTopicOrPartitionException.class::isInstance);
        return left;
    }

    private <K extends Comparable<K>> void warn(String what, Request request, Map<K, Throwable> errors) {
        SortedMap<K, Throwable> sorted = new TreeMap<>(errors);
        sorted.values().stream()
                .findFirst()
                .ifPresent(first -> warnings.add(
                        what + " " + Phrases.some(sorted.keySet()) + ": " + cluster.causeOf(request, first)));
    }
}
