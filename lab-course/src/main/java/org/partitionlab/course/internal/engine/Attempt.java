package org.partitionlab.course.internal.engine;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.ClusterMoment;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.LabClusterException;
import org.partitionlab.course.internal.answers.AnswerRunner;
import org.partitionlab.course.internal.answers.CatchUpPacer;
import org.partitionlab.course.internal.answers.Workbench;
import org.partitionlab.course.internal.judge.AnswerSteps;
import org.partitionlab.course.internal.judge.Judge;
import org.partitionlab.course.internal.judge.Permits;
import org.partitionlab.course.internal.judge.Permits.Aspect;
import org.partitionlab.course.internal.record.Unsolved;
import org.partitionlab.course.internal.record.Verdict;
import org.partitionlab.layout.Partition;
import org.partitionlab.shell.internal.ClusterCommands;

/** Lets an answer act on the cluster once, and then looks at what it did. */
public final class Attempt {
    /** Far more than any task needs, and about as many as two cores create without losing a broker. */
    private static final int MOST_PARTITIONS = 1000;

    private final SectionRun section;
    private final LabCluster cluster;
    private final AnswerSteps steps;
    private final @Nullable Judge judge;
    private final boolean paced;
    private @Nullable String damage;

    /** With no {@code allowed}, the answer may change anything. {@code groups} are those whose offsets are watched. */
    Attempt(SectionRun section, @Nullable Permits allowed, Set<String> groups) {
        this.section = section;
        cluster = section.cluster();
        cluster.awaitMetadata();
        steps = new AnswerSteps(cluster);
        judge = allowed == null ? null : new Judge(cluster, steps.latest(), allowed, groups);
        paced = allowed != null && (allowed.allows(Aspect.REPLICAS) || allowed.allows(Aspect.BROKER_START));
    }

    AnswerSteps steps() {
        return steps;
    }

    /** Damage that leaves the cluster fit to be looked at. The task's own requirements may say it better. */
    Optional<String> damage() {
        return Optional.ofNullable(damage);
    }

    /** Throws {@link Unsolved} if the answer fails, or leaves the cluster unfit to be judged. */
    public <T> T run(Workbench.Answer<T> answer, Runnable afterChange, UnaryOperator<String> applications) {
        AnswerRunner runner = section.answers();
        T found;
        try (CatchUpPacer pacer = paced ? new CatchUpPacer(cluster) : null) {
            Workbench bench = new Workbench(cluster, section.transcript(), steps, pacer, afterChange, applications);
            try {
                found = runner.call(() -> answer.run(bench));
            } finally {
                requireBearableLoad();
                if (!runner.stillRunning()) {
                    bench.close();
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
        if (judge != null) {
            requireBrokersKept();
            Optional<Judge.Damage> done = judge.damage(steps.history());
            if (done.isPresent() && done.get().atOnce()) {
                throw Unsolved.wrong(done.get().reason());
            }
            damage = done.map(Judge.Damage::reason).orElse(null);
        }
        return found;
    }

    private void requireBearableLoad() {
        int added = steps.latest().layout().partitions().size()
                - steps.history().get(0).layout().partitions().size();
        if (added > MOST_PARTITIONS) {
            String reason = "Your answer created " + added
                    + " partitions. No task needs so many, and the lab's brokers cannot hold them.";
            throw new Unsolved(Verdict.wrong(Verdict.Kind.ANSWER_OVERLOADED, reason, null));
        }
    }

    private void requireBrokersKept() {
        steps.fencedByItself().ifPresent(broker -> {
            throw new IllegalStateException("Broker " + broker
                    + " lost touch with the controller, though nobody stopped it. The machine may be overloaded.");
        });
        if (judge != null) {
            Unsolved.requireNone(judge.damageToBrokers(steps.history()));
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
        Unsolved.requireNone(ClusterCommands.stuckMove(steps.latest().layout()).map(unfinished::concat));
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
}
