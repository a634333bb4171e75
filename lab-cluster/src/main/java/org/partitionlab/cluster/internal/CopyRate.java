package org.partitionlab.cluster.internal;

import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.common.config.ConfigResource;
import org.partitionlab.layout.Partition;

/** Works out which limit Kafka applies to a copy, from the settings of one moment. */
public final class CopyRate {
    private CopyRate() {}

    /** In bytes a second; {@link Long#MAX_VALUE} for none. */
    public static long limit(Map<ConfigResource, Map<String, String>> settings, Partition partition, int follower) {
        return Math.min(
                rate(settings, partition, "leader", partition.leader()),
                rate(settings, partition, "follower", follower));
    }

    /** A side is throttled if the topic lists the replica, and its broker has a rate. */
    private static long rate(
            Map<ConfigResource, Map<String, String>> settings, Partition partition, String side, int broker) {
        if (listed(settings, partition.topic(), side)
                .noneMatch(Set.of("*", partition.number() + ":" + broker)::contains)) {
            return Long.MAX_VALUE;
        }
        return ChangedSettings.ofBroker(settings, broker, side + ".replication.throttled.rate")
                .map(rate -> Long.valueOf(rate.strip()))
                .orElse(Long.MAX_VALUE);
    }

    /** The numbers of the partitions that a topic lists on either side, or a star for all. */
    public static Set<String> throttledPartitions(Map<ConfigResource, Map<String, String>> settings, String topic) {
        return Stream.of("leader", "follower")
                .flatMap(side -> listed(settings, topic, side))
                .map(replica -> replica.replaceFirst(":.*", ""))
                .collect(Collectors.toSet());
    }

    /** Each is {@code PARTITION:BROKER}, or a star. */
    private static Stream<String> listed(Map<ConfigResource, Map<String, String>> settings, String topic, String side) {
        return ChangedSettings.ofTopic(settings, topic, side + ".replication.throttled.replicas").stream()
                .flatMap(list -> Stream.of(list.split(",", -1)))
                .map(String::strip);
    }
}
