package org.partitionlab.course.internal.judge;

import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.partitionlab.cluster.ClusterMoment;
import org.partitionlab.cluster.internal.CopyRate;
import org.partitionlab.layout.Partition;

/** Finds a copy that ran above a task's limit. */
final class ThrottleInForce {
    static final String BETWEEN_DISKS = "replica.alter.log.dirs.io.max.bytes.per.second";

    private ThrottleInForce() {}

    static Optional<String> breach(AnswerSteps steps, String topic, long limit) {
        for (ClusterMoment moment : steps.history()) {
            for (Partition partition : moment.layout().partitions(topic)) {
                for (int follower : partition.adding()) {
                    long rate = CopyRate.limit(moment.settings(), partition, follower);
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
}
