package org.partitionlab.course.internal.engine;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.ClusterMoment;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.LabClusterException;
import org.partitionlab.course.internal.answers.AnswerRunner;
import org.partitionlab.course.internal.answers.CatchUpPacer;
import org.partitionlab.course.internal.answers.Workbench;
import org.partitionlab.course.internal.battery.Insertion;
import org.partitionlab.course.internal.battery.RealAct;
import org.partitionlab.course.internal.battery.Recording;
import org.partitionlab.course.internal.judge.AnswerSteps;
import org.partitionlab.course.internal.judge.Condition;
import org.partitionlab.course.internal.judge.Evidence;
import org.partitionlab.course.internal.judge.Judge;
import org.partitionlab.course.internal.judge.JudgedRun;
import org.partitionlab.course.internal.judge.Permits;
import org.partitionlab.course.internal.judge.Permits.Aspect;
import org.partitionlab.course.internal.judge.Witness;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.course.internal.record.Unsolved;
import org.partitionlab.course.internal.record.Verdict;
import org.partitionlab.layout.Partition;
import org.partitionlab.shell.internal.ClusterCommands;

/** Lets an answer act on the cluster once, and then has the judge look at what it did. */
public final class Attempt {
    /** Far more than any task needs, and about as many as two cores create without losing a broker. */
    private static final int MOST_PARTITIONS = 1000;

    private final SectionRun section;
    private final LabCluster cluster;
    private final Permits permits;
    private final Witness witness;
    private final AnswerSteps steps;
    private final @Nullable RealAct act;
    private final List<Condition> conditions = new ArrayList<>();
    private volatile @Nullable Workbench bench;
    private @Nullable JudgedRun judged;
    private @Nullable String harm;
    private boolean ruined;

    /** {@code insertion} is an act to do besides the answer, which tests the judge. */
    Attempt(SectionRun section, Permits permits, Witness witness, @Nullable Insertion insertion) {
        this.section = section;
        this.permits = permits;
        this.witness = witness;
        cluster = section.cluster();
        steps = witness.steps();
        act = insertion == null ? null : new RealAct(insertion, witness, permits);
    }

    public AnswerSteps steps() {
        return steps;
    }

    /** Where the answer has the task's files. */
    public Path folder() {
        Workbench used = bench;
        return used == null ? cluster.terminal().folder() : used.folder();
    }

    /** What the judge was given. */
    public JudgedRun judged() {
        return requireNonNull(judged, "The answer has not ended.");
    }

    /** The breach of a condition, if there is one. The batteries of acts try the condition too. */
    public Optional<String> breachOf(Condition condition) {
        conditions.add(condition);
        return condition.breachIn(judged());
    }

    Recording recording() {
        return new Recording(
                judged().evidence, permits, List.copyOf(conditions), witness.afterCalls(), witness.beganCalm());
    }

    Optional<String> harm() {
        return Optional.ofNullable(harm);
    }

    /** Throws {@link Unsolved} if the answer fails, or leaves the cluster unfit to be judged. */
    public <T> T run(Workbench.Answer<T> answer, Runnable afterChange, UnaryOperator<String> applications) {
        T found;
        try {
            found = call(answer, afterChange, applications);
            requireNoRuin(witness.ofHistory(false));
            afterChange.run();
            awaitMoves();
        } catch (Unsolved failed) {
            // An answer that has done harm often hangs or throws next, and the harm is the better reason.
            if (!ruined
                    && failed.verdict().outcome() == Outcome.WRONG
                    && !failed.verdict().causedBy(Verdict.Kind.ANSWER_OVERLOADED)) {
                judge(false);
            }
            throw failed;
        }
        judge(true);
        if (permits.find(Aspect.CREATION, Permits.ANY).isPresent()) {
            witness.keepNewTopicsAsOwn();
        }
        return found;
    }

    private <T> T call(Workbench.Answer<T> answer, Runnable afterChange, UnaryOperator<String> applications) {
        AnswerRunner runner = section.answers();
        // An incident goes on while it is looked at, so nothing holds up its replicas.
        boolean paced = !witness.hasApplications()
                && Stream.of(Aspect.REPLICAS, Aspect.REPLICAS_ON_BROKER, Aspect.BROKER_START)
                        .anyMatch(permits::allows);
        try (CatchUpPacer pacer = paced ? new CatchUpPacer(cluster) : null) {
            var bench = new Workbench(section, section.transcript(), witness, pacer, afterChange, applications);
            this.bench = bench;
            try {
                return runner.call(() -> act == null ? answer.run(bench) : withAct(act, answer, bench));
            } finally {
                requireBearableLoad();
                if (!runner.stillRunning()) {
                    bench.close();
                }
                if (act != null) {
                    act.requireNoFailure();
                }
            }
        }
    }

    private static <T> T withAct(RealAct act, Workbench.Answer<T> answer, Workbench bench) throws Exception {
        act.offer(bench);
        bench.afterEachCall(() -> act.offer(bench));
        T found = answer.run(bench);
        act.finish(bench);
        return found;
    }

    private void judge(boolean ended) {
        steps.end();
        requireNoRuin(witness.ofHistory(ended));
        judged = new JudgedRun(witness.ofEverything(ended), permits);
        harm = Judge.harmIn(judged).map(Judge.Harm::reason).orElse(null);
    }

    private void requireNoRuin(Evidence evidence) {
        steps.fencedByItself().ifPresent(broker -> {
            throw new IllegalStateException("Broker " + broker
                    + " lost touch with the controller, though nobody stopped it. The machine may be overloaded.");
        });
        Optional<Judge.Harm> found = Judge.harmIn(new JudgedRun(evidence, permits));
        // Kept at once, since lesser harm too can make the lab's next request fail.
        harm = found.map(Judge.Harm::reason).orElse(null);
        ruined = found.filter(Judge.Harm::ruinous).isPresent();
        if (ruined) {
            throw Unsolved.wrong(found.orElseThrow().reason());
        }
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

    private void awaitMoves() {
        // A move that the check began may be one that it holds, even under a new plan. Only the task knows whether it
        // is to be completed or stopped.
        List<String> atFirst = movingIn(steps.history().get(0));
        List<String> moving = movingIn(steps.latest());
        if ((!moving.isEmpty() && atFirst.containsAll(moving))
                || !cluster.controllers().hasQuorum()) {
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
