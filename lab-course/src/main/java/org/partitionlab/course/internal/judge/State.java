package org.partitionlab.course.internal.judge;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.Uuid;
import org.partitionlab.cluster.ClusterMoment;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;

/**
 * The cluster at one moment, as plain values.
 *
 * @param brokers whether each registered broker is running
 * @param topics each topic's id
 * @param partitions the partitions of those topics
 * @param disks the log directory of each replica whose broker has several
 * @param settings all that is set; an empty throttle is left out, since it throttles nothing
 * @param electedUncleanly the partitions that have just got a leader which was not in sync
 */
public record State(
        Map<Integer, Boolean> brokers,
        Map<String, Uuid> topics,
        Map<TopicPartition, Partition> partitions,
        Map<Replica, Uuid> disks,
        Map<Setting, String> settings,
        Set<TopicPartition> electedUncleanly) {
    public static final Comparator<TopicPartition> IN_ORDER =
            Comparator.comparing(TopicPartition::topic).thenComparingInt(TopicPartition::partition);

    static State of(ClusterMoment moment, Set<Integer> withSeveralDisks) {
        Layout layout = moment.layout();
        Map<Integer, Boolean> brokers = new TreeMap<>();
        layout.brokers().stream()
                .filter(broker -> moment.brokerEpoch(broker.id()).isPresent())
                .forEach(broker -> brokers.put(broker.id(), broker.live()));
        Map<String, Uuid> topics = new TreeMap<>();
        layout.topics().forEach(topic -> topics.put(topic, moment.topicId(topic).orElseThrow()));
        Map<TopicPartition, Partition> partitions = new TreeMap<>(IN_ORDER);
        Map<Replica, Uuid> disks = new LinkedHashMap<>();
        for (Partition partition : layout.partitions()) {
            TopicPartition name = nameOf(partition);
            partitions.put(name, partition);
            partition.replicas().stream()
                    .filter(withSeveralDisks::contains)
                    .forEach(id -> moment.disk(name, id).ifPresent(disk -> disks.put(new Replica(name, id), disk)));
        }
        return new State(brokers, topics, partitions, disks, settingsOf(moment), moment.electedUncleanly());
    }

    private static Map<Setting, String> settingsOf(ClusterMoment moment) {
        Map<Setting, String> all = new TreeMap<>();
        moment.settings().forEach((owner, own) -> own.forEach((key, value) -> all.put(Setting.of(owner, key), value)));
        all.entrySet()
                .removeIf(one -> one.getKey().isThrottle() && one.getValue().isBlank());
        moment.quotas().forEach((client, own) -> {
            String owner = new TreeMap<>(client.entries())
                    .entrySet().stream()
                            .map(part -> part.getValue() == null
                                    ? "every " + part.getKey()
                                    : part.getKey() + " " + part.getValue())
                            .collect(joining(" with "));
            own.forEach((key, value) -> all.put(
                    new Setting(Setting.Kind.QUOTA, owner, key),
                    BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()));
        });
        moment.acls().forEach(acl -> all.put(new Setting(Setting.Kind.ACL, "", acl.toString()), "on"));
        moment.credentials()
                .forEach((name, version) -> all.put(new Setting(Setting.Kind.CREDENTIAL, "", name), "" + version));
        moment.features().forEach((name, level) -> all.put(new Setting(Setting.Kind.FEATURE, "", name), "" + level));
        return all;
    }

    public static TopicPartition nameOf(Partition partition) {
        return new TopicPartition(partition.topic(), partition.number());
    }

    public boolean isLive(int broker) {
        return brokers.getOrDefault(broker, false);
    }

    public List<Partition> partitionsOf(String topic) {
        return partitions.values().stream()
                .filter(partition -> partition.topic().equals(topic))
                .toList();
    }

    /** Whether the topic is here, and is the one that the other state has under that name. */
    public boolean hasSame(String topic, State other) {
        return topics.containsKey(topic) && Objects.equals(topics.get(topic), other.topics.get(topic));
    }
}
