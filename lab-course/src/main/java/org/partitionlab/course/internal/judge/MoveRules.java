package org.partitionlab.course.internal.judge;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.partitionlab.cluster.ClusterMoment;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.internal.CopyRate;
import org.partitionlab.course.internal.clusters.Clients;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;

/** What a task may require of the way that data was moved. Each rule gives its breach, in words for the student. */
public final class MoveRules {
    static final String BETWEEN_DISKS = "replica.alter.log.dirs.io.max.bytes.per.second";

    private MoveRules() {}

    /** Whether records were written to {@code copy} after {@code source} was deleted. */
    public static Optional<String> deletedTooSoon(
            LabCluster cluster, List<ClusterMoment> history, String source, String copy) {
        return history.stream()
                .filter(moment -> moment.topicId(source).isEmpty())
                .findFirst()
                .map(deleted -> Clients.read(cluster, copy).stream()
                        .filter(record -> record.timestamp() > deleted.time().toEpochMilli())
                        .count())
                .filter(late -> late > 0)
                .map(late -> source + " was deleted while " + copy + " still lacked " + late + " of its records."
                        + " They were then only in your program's memory, and a crash would have lost them:"
                        + " copy first, delete last.");
    }

    /** A leader that is the preferred one at the end must have led all the time. */
    public static Optional<String> leaderLost(List<Layout> layouts) {
        Layout after = layouts.get(layouts.size() - 1);
        return layouts.get(0).partitions().stream()
                .filter(was -> after.find(was.topic(), was.number())
                        .filter(now -> now.preferredLeader() == was.leader())
                        .isPresent())
                .flatMap(was -> layouts.stream()
                        .flatMap(then -> then.find(was.topic(), was.number()).stream())
                        .filter(then -> then.leader() != was.leader())
                        .map(then -> "Broker " + was.leader() + " was to lead " + was.name()
                                + " all the time, but for a while broker " + then.leader()
                                + " did. Keep the leader first in every plan."))
                .findFirst();
    }

    /** Whether a copy of this topic ran above the limit at any moment. */
    public static Optional<String> notThrottled(AnswerSteps steps, String topic, long limit) {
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
