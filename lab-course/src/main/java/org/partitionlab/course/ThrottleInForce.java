package org.partitionlab.course;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.common.config.ConfigResource;
import org.partitionlab.cluster.ClusterMoment;
import org.partitionlab.layout.Partition;

/** Works out which limit Kafka applies to a copy, from the settings of one moment. */
final class ThrottleInForce {
    static final String BETWEEN_DISKS = "replica.alter.log.dirs.io.max.bytes.per.second";

    private ThrottleInForce() {}

    /** Says, for the student, how a copy of this topic ran above the limit, if one did at any moment. */
    static Optional<String> breach(AnswerSteps steps, String topic, long limit) {
        for (ClusterMoment moment : steps.history()) {
            for (Partition partition : moment.layout().partitions(topic)) {
                for (int follower : partition.adding()) {
                    long rate = Math.min(
                            rate(moment, partition, "leader", partition.leader()),
                            rate(moment, partition, "follower", follower));
                    if (rate > limit && !partition.isr().contains(follower)) {
                        String copy = partition.name() + " was copied to broker " + follower;
                        return Optional.of(
                                rate == Long.MAX_VALUE
                                        ? copy + ", but with no throttle for at least part of the time. "
                                                + whyNone(moment, steps)
                                        : copy + " under a throttle of " + rate
                                                + " bytes a second. It should be at most " + limit
                                                + ", from start to end.");
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** A side is throttled if the topic lists the replica, and its broker has a rate. */
    private static long rate(ClusterMoment moment, Partition partition, String side, int broker) {
        String listed = setting(
                        moment, ConfigResource.Type.TOPIC, partition.topic(), side + ".replication.throttled.replicas")
                .orElse("");
        if (Stream.of(listed.split(",", -1))
                .map(String::strip)
                .noneMatch(Set.of("*", partition.number() + ":" + broker)::contains)) {
            return Long.MAX_VALUE;
        }
        String key = side + ".replication.throttled.rate";
        return setting(moment, ConfigResource.Type.BROKER, Integer.toString(broker), key)
                .or(() -> setting(moment, ConfigResource.Type.BROKER, "", key))
                .map(rate -> Long.valueOf(rate.strip()))
                .orElse(Long.MAX_VALUE);
    }

    private static String whyNone(ClusterMoment moment, AnswerSteps steps) {
        Set<String> keys = moment.settings().values().stream()
                .flatMap(own -> own.keySet().stream())
                .collect(Collectors.toSet());
        // With no move between disks in its plan, the tool accepts this option and sets nothing.
        if (keys.contains(BETWEEN_DISKS)
                || !steps.results(AnswerSteps.REASSIGN, "--replica-alter-log-dirs-throttle")
                        .isEmpty()) {
            return "--replica-alter-log-dirs-throttle limits only a move between the disks of one broker."
                    + " Use --throttle.";
        }
        if (keys.stream().anyMatch(key -> key.contains(".replication.throttled."))) {
            return "A throttle needs both a rate on the broker,"
                    + " and the replica in the topic's list of throttled replicas.";
        }
        return "On a large topic, that copy would take all the bandwidth that it could get.";
    }

    private static Optional<String> setting(ClusterMoment moment, ConfigResource.Type type, String name, String key) {
        return Optional.ofNullable(moment.settings()
                .getOrDefault(new ConfigResource(type, name), Map.of())
                .get(key));
    }
}
