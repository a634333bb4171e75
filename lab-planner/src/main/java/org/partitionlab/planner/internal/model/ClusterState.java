package org.partitionlab.planner.internal.model;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Phrases;
import org.partitionlab.support.internal.Spelling;

/**
 * What is known of a cluster.
 *
 * @param layout its brokers and partitions, less any topic that is being deleted
 * @param source where it is from, which tells how complete it is
 * @param topicSettings by topic, those of its settings that are known
 * @param facts empty unless it was read from the cluster
 * @param storage the disks and sizes, as far as the cluster or a file has told them
 * @param observers by partition name, the replicas that are not meant to be in sync
 * @param warnings what the reader had to mend or could not check
 */
public record ClusterState(
        Layout layout,
        Source source,
        Map<String, Map<String, String>> topicSettings,
        LiveFacts facts,
        Storage storage,
        Map<String, List<Integer>> observers,
        List<String> warnings) {

    public static final String MIN_IN_SYNC = "min.insync.replicas";
    public static final String PLACEMENT_RULES = "confluent.placement.constraints";
    public static final String THROTTLED_LEADERS = "leader.replication.throttled.replicas";
    public static final List<String> TOPIC_THROTTLES =
            List.of(THROTTLED_LEADERS, "follower.replication.throttled.replicas");
    public static final List<String> NETWORK_RATES =
            List.of("leader.replication.throttled.rate", "follower.replication.throttled.rate");
    public static final String DISK_RATE = "replica.alter.log.dirs.io.max.bytes.per.second";
    public static final List<String> BROKER_THROTTLES =
            Stream.concat(NETWORK_RATES.stream(), Stream.of(DISK_RATE)).toList();

    /** From the most complete to the least. */
    public enum Source {
        CLUSTER,
        /** Text that lists the running brokers, as kcat's does. */
        BROKERS_AND_TOPICS,
        /** Text that shows no empty broker. */
        TOPICS,
        /** Reassignment JSON, which shows no leader and no ISR either. */
        REPLICA_LISTS,
        SOME_PARTITIONS
    }

    /** A state that is no more than these partitions, whose brokers are taken to be up. */
    public static ClusterState of(List<Partition> partitions, List<String> warnings) {
        List<Broker> brokers = partitions.stream()
                .flatMap(partition -> partition.replicas().stream())
                .distinct()
                .map(id -> new Broker(id, null, true))
                .toList();
        return new ClusterState(
                new Layout(brokers, partitions),
                Source.TOPICS,
                Map.of(),
                LiveFacts.NONE,
                Storage.NONE,
                Map.of(),
                warnings);
    }

    public ClusterState withLayout(Layout other) {
        return new ClusterState(other, source, topicSettings, facts, storage, observers, warnings);
    }

    public ClusterState withStorage(Storage other) {
        return new ClusterState(layout, source, topicSettings, facts, other, observers, warnings);
    }

    public ClusterState withWarnings(List<String> more) {
        return withSource(
                source, Stream.concat(warnings.stream(), more.stream()).toList());
    }

    public ClusterState withEach(UnaryOperator<Partition> change) {
        return withLayout(new Layout(
                layout.brokers(), layout.partitions().stream().map(change).toList()));
    }

    /** A warning that names those of the topics that have placement rules or observers. */
    public static Optional<String> aboutPlacementRules(
            Collection<String> topics, Map<String, Map<String, String>> settings, Map<String, ?> observers) {
        List<String> ruled = topics.stream()
                .filter(topic -> !settings.getOrDefault(topic, Map.of())
                                .getOrDefault(PLACEMENT_RULES, "")
                                .isEmpty()
                        || observers.containsKey(topic + "-0"))
                .toList();
        return Phrases.naming("Placement rules and observers are not honoured by this planner: ", ruled, ".");
    }

    public Optional<Partition> find(Move move) {
        return layout.find(move.topic(), move.partition());
    }

    public Partition partition(Move move) {
        return layout.partition(move.topic(), move.partition());
    }

    public ClusterState withSource(Source other, List<String> itsWarnings) {
        return new ClusterState(layout, other, topicSettings, facts, storage, observers, itsWarnings);
    }

    public boolean live() {
        return source == Source.CLUSTER;
    }

    /** Whether every running broker is known, the empty ones too. */
    public boolean knowsBrokers() {
        return live() || source == Source.BROKERS_AND_TOPICS;
    }

    public List<Integer> runningBrokers() {
        return layout.brokers().stream().filter(Broker::live).map(Broker::id).toList();
    }

    public List<Integer> downBrokers() {
        return layout.brokers().stream()
                .filter(any -> !any.live())
                .map(Broker::id)
                .toList();
    }

    public Optional<String> setting(String topic, String key) {
        return Optional.ofNullable(topicSettings.getOrDefault(topic, Map.of()).get(key))
                .filter(value -> !value.isEmpty());
    }

    public boolean knowsSettings(String topic) {
        return topicSettings.containsKey(topic);
    }

    /** Kafka's default if the state does not say. */
    public int minInSync(String topic) {
        return setting(topic, MIN_IN_SYNC)
                .filter(value -> value.matches("\\d{1,9}"))
                .map(Integer::valueOf)
                .orElse(1);
    }

    public Optional<Broker> broker(int id) {
        return layout.brokers().stream().filter(broker -> broker.id() == id).findFirst();
    }

    /** The same, with these racks in place of any that are known. */
    public ClusterState withRacks(Map<Integer, String> racks) {
        List<Broker> brokers = layout.brokers().stream()
                .map(broker -> new Broker(broker.id(), racks.get(broker.id()), broker.live()))
                .toList();
        return racks.isEmpty() ? this : withLayout(new Layout(brokers, layout.partitions()));
    }

    /** The racks that are known, by broker. */
    public Map<Integer, String> racks() {
        Map<Integer, String> racks = new TreeMap<>();
        layout.brokers()
                .forEach(broker -> Optional.ofNullable(broker.rack()).ifPresent(rack -> racks.put(broker.id(), rack)));
        return racks;
    }

    /**
     * Only these topics; all of them if none is named.
     *
     * @throws LabException if one is not there
     */
    public ClusterState narrowedTo(List<String> topics) {
        Set<String> known = new TreeSet<>(layout.topics());
        for (String topic : topics) {
            if (facts.hidden().containsKey(topic)) {
                throw new LabException("The topic " + topic + " cannot be described. The login needs Describe on it.");
            }
            if (!known.contains(topic)) {
                throw new LabException("There is no topic " + topic + "." + Spelling.didYouMean(topic, known)
                        + " Topics that are being deleted do not count.");
            }
        }
        return topics.isEmpty() ? this : withLayout(layout.only(topics.toArray(String[]::new)));
    }
}
