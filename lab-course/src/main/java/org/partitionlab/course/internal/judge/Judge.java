package org.partitionlab.course.internal.judge;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.partitionlab.cluster.ClusterMoment;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.course.internal.clusters.ClusterPool;
import org.partitionlab.course.internal.judge.Permits.Aspect;

/** The one way to the rules of damage. Make it before the answer runs, and ask it afterwards. */
public final class Judge {
    private final LabCluster cluster;
    private final Permits allowed;
    private final CommitWatch commits;
    private final RecordPositions before;

    /**
     * A change that the task does not allow.
     *
     * @param reason what it is, in words for the student
     * @param atOnce true if the cluster is no longer fit for the task's own requirements
     */
    public record Damage(String reason, boolean atOnce) {}

    /** {@code groups} are those whose offsets are watched. */
    public Judge(LabCluster cluster, ClusterMoment now, Permits allowed, Set<String> groups) {
        this.cluster = cluster;
        this.allowed = allowed;
        commits = new CommitWatch(
                cluster,
                groups.stream()
                        .filter(group -> !allowed.allows(Aspect.GROUP, group))
                        .toList());
        before = new RecordPositions(cluster.admin(), now);
    }

    /** Asks the cluster nothing, so it also serves when the answer has failed half-way. */
    public Optional<String> damageToBrokers(List<ClusterMoment> history) {
        return BrokerDamage.in(history, allowed);
    }

    /** The most telling damage, once the answer and its moves have ended. */
    public Optional<Damage> damage(List<ClusterMoment> history) {
        ClusterMoment last = history.get(history.size() - 1);
        Supplier<Optional<String>> toRecords =
                () -> before.damageUntil(new RecordPositions(cluster.admin(), last), allowed)
                        .or(commits::damage);
        return in(history, allowed, toRecords)
                .or(() -> harmfulNewBroker(history.get(0)).or(this::quota).map(reason -> new Damage(reason, false)));
    }

    /** All that a history shows. It holds no records and no offsets: {@code toRecords} has the damage to those. */
    static Optional<Damage> in(List<ClusterMoment> history, Permits allowed, Supplier<Optional<String>> toRecords) {
        TopicDamage topics = new TopicDamage(history, allowed);
        return BrokerDamage.in(history, allowed)
                .or(topics::deletion)
                .map(reason -> new Damage(reason, true))
                .or(() -> topics.partitions()
                        .or(topics::additions)
                        .or(toRecords)
                        .or(() -> SettingDamage.in(history, allowed))
                        .map(reason -> new Damage(reason, false)));
    }

    public static String recreated(String topic) {
        return topic
                + " was deleted and created again: it has a new topic id. That destroys its records and their offsets.";
    }

    private Optional<String> harmfulNewBroker(ClusterMoment first) {
        return cluster.brokerIds().stream()
                .filter(id -> first.brokerEpoch(id).isEmpty())
                .flatMap(id -> HarmfulSettings.in(cluster.brokerSettings(id), "broker " + id).stream())
                .findFirst();
    }

    /** No task sets a quota, and a cluster that has one is not used again. */
    private Optional<String> quota() {
        return ClusterPool.quotas(cluster.admin()).stream()
                .findFirst()
                .map(client -> "Your answer left a quota for " + client.entries()
                        + ". A quota slows down clients, and not copies between brokers."
                        + " The task does not ask for one.");
    }
}
