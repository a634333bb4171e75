package org.partitionlab.planner.internal.model;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Spelling;

/**
 * What is known of a cluster.
 *
 * @param layout its brokers and partitions, less any topic that is being deleted
 * @param live whether it was read from the cluster, so that the brokers are known: text shows no empty broker
 * @param topicSettings by topic, those of its settings that are known
 * @param brokerThrottles by broker, the throttle settings that were given to it
 * @param bytes each partition's size, by name; only when live
 * @param observers by partition name, the replicas that are not meant to be in sync
 * @param warnings what the reader had to mend or could not check
 */
public record ClusterState(
        Layout layout,
        boolean live,
        Map<String, Map<String, String>> topicSettings,
        Map<Integer, Map<String, String>> brokerThrottles,
        Map<String, Long> bytes,
        Map<String, List<Integer>> observers,
        List<String> warnings) {

    public static final String OFFSETS_TOPIC = "__consumer_offsets";
    public static final List<String> TOPIC_THROTTLES =
            List.of("leader.replication.throttled.replicas", "follower.replication.throttled.replicas");
    public static final List<String> BROKER_THROTTLES =
            List.of("leader.replication.throttled.rate", "follower.replication.throttled.rate");

    /** A state that is no more than these partitions, whose brokers are taken to be up. */
    public static ClusterState of(List<Partition> partitions, List<String> warnings) {
        List<Broker> brokers = partitions.stream()
                .flatMap(partition -> partition.replicas().stream())
                .distinct()
                .map(id -> new Broker(id, null, true))
                .toList();
        return new ClusterState(
                new Layout(brokers, partitions), false, Map.of(), Map.of(), Map.of(), Map.of(), warnings);
    }

    public ClusterState withLayout(Layout other) {
        return new ClusterState(other, live, topicSettings, brokerThrottles, bytes, observers, warnings);
    }

    public Optional<String> setting(String topic, String key) {
        return Optional.ofNullable(topicSettings.getOrDefault(topic, Map.of()).get(key))
                .filter(value -> !value.isEmpty());
    }

    /** Kafka's default if the state does not say. */
    public int minInSync(String topic) {
        return setting(topic, "min.insync.replicas")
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
        List<String> known = layout.topics();
        for (String topic : topics) {
            if (!known.contains(topic)) {
                throw new LabException("There is no topic " + topic + "." + Spelling.didYouMean(topic, known)
                        + " Topics that are being deleted do not count.");
            }
        }
        return topics.isEmpty() ? this : withLayout(layout.only(topics.toArray(String[]::new)));
    }
}
