package org.partitionlab.planner.internal.live;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.FillLimit;
import org.partitionlab.planner.internal.model.LiveFacts;

/** Reads a {@link ClusterState} from a running cluster. What one topic or broker does not tell costs only that part. */
public final class LiveState {

    private final LiveCluster cluster;
    private final List<Broker> brokers;
    private final List<String> warnings = new ArrayList<>();

    LiveState(LiveCluster cluster) {
        this.cluster = cluster;
        brokers = cluster.requests().runningBrokers();
    }

    public static ClusterState read(Cluster cluster) {
        return read(cluster, FillLimit.DEFAULT);
    }

    public static ClusterState read(Cluster cluster, FillLimit limit) {
        return new LiveCluster(cluster, Time.REAL, limit).state();
    }

    ClusterState whole() {
        List<Integer> up = brokers.stream().map(Broker::id).toList();
        LogDirs disks = LogDirs.of(cluster.requests().logDirs(up), cluster.limit());
        Set<String> topics = new HashSet<>(cluster.requests().topics());
        // Kafka leaves a topic that the login may not describe out of its list, but not out of the log directories.
        topics.addAll(disks.storage().topics());
        Stream<Owner> withRates = Stream.concat(up.stream().map(Owner::broker), Stream.of(Owner.ALL_BROKERS));
        return state(topics, disks, disks.storage().cordonedBrokers(), withRates);
    }

    /** The disks are not read, since their answer lists every replica of the cluster. */
    ClusterState only(String topic, SortedSet<Integer> cordoned) {
        return state(Set.of(topic), LogDirs.UNREAD, cordoned, Stream.of());
    }

    private ClusterState state(
            Set<String> topics, LogDirs disks, SortedSet<Integer> cordoned, Stream<Owner> withRates) {
        Map<String, Partition> moves = cluster.requests().moving();
        var described = cluster.requests().describe(topics);
        Map<String, String> ids = new HashMap<>();
        List<Partition> partitions = new ArrayList<>();
        described.values().forEach((name, topic) -> {
            ids.put(name, topic.id());
            topic.partitions().forEach(shown -> partitions.add(joined(shown, moves.getOrDefault(shown.name(), shown))));
        });
        Layout layout = new Layout(brokers, partitions);

        Map<String, Map<String, String>> topicSettings = new HashMap<>();
        settingsOf("topics", layout.topics().stream().map(Owner::topic))
                .forEach((topic, settings) -> topicSettings.put(topic.name(), settings));
        Map<Integer, Map<String, String>> throttles = new TreeMap<>();
        Map<String, String> clusterThrottles = new TreeMap<>();
        settingsOf("brokers", withRates).forEach((owner, settings) -> {
            if (owner.equals(Owner.ALL_BROKERS)) {
                clusterThrottles.putAll(owner.throttlesIn(settings));
            } else {
                throttles.put(owner.brokerId(), owner.throttlesIn(settings));
            }
        });
        ClusterState.aboutPlacementRules(layout.topics(), topicSettings, Map.of())
                .ifPresent(warnings::add);

        // Hosted clusters often hide their brokers' settings and disks. A plan can be made without either.
        String unknown = "Sizes, cordons and topics that cannot be described are not known for brokers";
        warn(unknown, disks.errors());
        var facts = new LiveFacts(ids, throttles, clusterThrottles, cordoned, hidden(described.errors(), disks));
        return new ClusterState(
                layout, ClusterState.Source.CLUSTER, topicSettings, facts, disks.storage(), Map.of(), warnings);
    }

    /** The two were read a moment apart. The controller's list is the one that agrees with its adding and removing. */
    private static Partition joined(Partition shown, Partition move) {
        return new Partition(
                shown.topic(),
                shown.number(),
                shown.leader(),
                move.replicas(),
                shown.isr(),
                move.adding(),
                move.removing());
    }

    private Map<Owner, Map<String, String>> settingsOf(String kind, Stream<Owner> owners) {
        var replies = cluster.settings(owners.toList());
        warn("The settings are not known for " + kind, unlessDeleted(replies.errors(), Owner::name));
        return replies.values();
    }

    private SortedMap<String, SortedSet<Integer>> hidden(Map<String, Failure> errors, LogDirs disks) {
        SortedMap<String, Failure> refused = unlessDeleted(errors, topic -> topic);
        warn("Left out, because they cannot be described, are the topics", refused);
        SortedMap<String, SortedSet<Integer>> hidden = new TreeMap<>();
        refused.forEach((topic, error) -> {
            if (error.kind() == Failure.Kind.TIMED_OUT) {
                throw error.exception();
            }
            hidden.put(topic, new TreeSet<>());
        });
        disks.storage()
                .disks()
                .forEach(disk -> disk.replicas().keySet().stream()
                        .flatMap(partition -> Stream.ofNullable(hidden.get(partition.topic())))
                        .forEach(holders -> holders.add(disk.id().broker())));
        return hidden;
    }

    private static <K> SortedMap<String, Failure> unlessDeleted(Map<K, Failure> errors, Function<K, String> name) {
        SortedMap<String, Failure> left = new TreeMap<>();
        errors.forEach((key, error) -> left.put(name.apply(key), error));
        left.values().removeIf(error -> error.kind() == Failure.Kind.DELETED);
        return left;
    }

    private void warn(String what, Map<?, Failure> errors) {
        Failure.warning(what, new TreeMap<>(errors)).ifPresent(warnings::add);
    }
}
