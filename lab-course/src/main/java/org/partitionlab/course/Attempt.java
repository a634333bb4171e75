package org.partitionlab.course;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.ClusterMoment;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.LabClusterException;
import org.partitionlab.course.MayChange.Aspect;
import org.partitionlab.course.internal.record.Verdict;
import org.partitionlab.layout.Partition;
import org.partitionlab.shell.internal.ClusterCommands;

/** Lets an answer act on the cluster once, and then looks at what it did. */
final class Attempt {
    /** Far more than any task needs, and about as many as two cores create without losing a broker. */
    private static final int MOST_PARTITIONS = 1000;

    private final LabCluster cluster;
    private final @Nullable MayChange allowed;
    private final CommitWatch commits;
    private final AnswerSteps steps;
    private @Nullable String damage;

    /** With no {@code allowed}, the answer may change anything. {@code groups} are those whose offsets are watched. */
    Attempt(LabCluster cluster, @Nullable MayChange allowed, Set<String> groups) {
        this.cluster = cluster;
        this.allowed = allowed;
        cluster.awaitMetadata();
        commits = new CommitWatch(
                cluster,
                groups.stream()
                        .filter(group -> allowed != null && !allowed.allows(Aspect.GROUP, group))
                        .toList());
        steps = new AnswerSteps(cluster);
    }

    AnswerSteps steps() {
        return steps;
    }

    /** Damage that leaves the cluster fit to be looked at. The task's own requirements may say it better. */
    Optional<String> damage() {
        return Optional.ofNullable(damage);
    }

    /** Throws {@link Unsolved} if the answer fails, or leaves the cluster unfit to be judged. */
    <T> T run(
            Check.Query<T> answer,
            AnswerRunner runner,
            Transcript transcript,
            Runnable afterChange,
            @Nullable UnaryOperator<String> applications) {
        RecordPositions before = allowed == null ? null : new RecordPositions(cluster.admin(), steps.latest());
        boolean paced = allowed != null && (allowed.allows(Aspect.REPLICAS) || allowed.allows(Aspect.BROKER_START));
        T found;
        try (CatchUpPacer pacer = paced ? new CatchUpPacer(cluster) : null) {
            Lab lab = new Lab(cluster, transcript, steps, pacer, afterChange, applications);
            try {
                found = runner.call(() -> answer.run(lab));
            } finally {
                requireBearableLoad();
                if (!runner.stillRunning()) {
                    lab.close();
                }
            }
        } catch (Unsolved failed) {
            // An answer that has stopped a broker often hangs or throws next, and the broker is the better reason.
            if (failed.verdict().causedBy(Verdict.Kind.ANSWER_THREW)
                    || failed.verdict().causedBy(Verdict.Kind.ANSWER_TIMED_OUT)) {
                requireBrokersKept();
            }
            throw failed;
        }
        requireBrokersKept();
        afterChange.run();
        awaitMoves();
        steps.end();
        if (allowed != null && before != null) {
            lookForDamage(allowed, before);
        }
        return found;
    }

    private void requireBearableLoad() {
        int added = steps.latest().layout().partitions().size()
                - steps.history().get(0).layout().partitions().size();
        if (added > MOST_PARTITIONS) {
            throw new Unsolved(Verdict.wrong(
                    Verdict.Kind.ANSWER_OVERLOADED,
                    "Your answer created " + added
                            + " partitions. No task needs so many, and the lab's brokers cannot hold them.",
                    null));
        }
    }

    private void requireBrokersKept() {
        List<ClusterMoment> history = steps.history();
        BrokerDamage.fencedByItself(history, steps.stoppedBrokers()).ifPresent(broker -> {
            throw new IllegalStateException("Broker " + broker
                    + " lost touch with the controller, though nobody stopped it. The machine may be overloaded.");
        });
        if (allowed != null) {
            BrokerDamage.in(history, allowed).ifPresent(reason -> {
                throw Unsolved.wrong(reason);
            });
        }
    }

    private void awaitMoves() {
        // A move that the check began may be one that it holds, even under a new plan. Only the task knows whether it
        // is to be completed or stopped.
        List<String> atFirst = movingIn(steps.history().get(0));
        List<String> moving = movingIn(steps.latest());
        if (!moving.isEmpty() && atFirst.containsAll(moving)) {
            return;
        }
        String unfinished = "A reassignment that your answer began did not finish. ";
        ClusterCommands.stuckMove(steps.latest().layout()).ifPresent(reason -> {
            throw Unsolved.wrong(unfinished + reason);
        });
        try {
            cluster.awaitReassignments();
        } catch (LabClusterException e) {
            cluster.awaitMetadata();
            throw Unsolved.wrong(unfinished + e.getMessage() + ". Is its throttle too low?");
        }
    }

    private static List<String> movingIn(ClusterMoment moment) {
        return moment.layout().partitions().stream()
                .filter(Partition::moving)
                .map(Partition::name)
                .toList();
    }

    private void lookForDamage(MayChange rules, RecordPositions before) {
        requireBrokersKept();
        TopicDamage topics = new TopicDamage(steps.history(), rules);
        topics.deletion().ifPresent(reason -> {
            throw Unsolved.wrong(reason);
        });

        damage = topics.partitions()
                .or(topics::additions)
                .or(() -> before.damageUntil(new RecordPositions(cluster.admin(), steps.latest()), rules))
                .or(commits::damage)
                .or(() -> SettingDamage.in(steps.history(), rules))
                .or(this::harmfulNewBroker)
                .or(this::quota)
                .orElse(null);
    }

    private Optional<String> harmfulNewBroker() {
        ClusterMoment first = steps.history().get(0);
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
