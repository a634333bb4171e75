package org.partitionlab.cluster.internal;

import java.util.Map;
import java.util.Set;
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
        String listed = settings.getOrDefault(
                        new ConfigResource(ConfigResource.Type.TOPIC, partition.topic()), Map.of())
                .getOrDefault(side + ".replication.throttled.replicas", "");
        if (Stream.of(listed.split(",", -1))
                .map(String::strip)
                .noneMatch(Set.of("*", partition.number() + ":" + broker)::contains)) {
            return Long.MAX_VALUE;
        }
        return Stream.of(Integer.toString(broker), "")
                .map(name -> settings.getOrDefault(new ConfigResource(ConfigResource.Type.BROKER, name), Map.of()))
                .flatMap(own -> Stream.ofNullable(own.get(side + ".replication.throttled.rate")))
                .findFirst()
                .map(rate -> Long.valueOf(rate.strip()))
                .orElse(Long.MAX_VALUE);
    }
}
