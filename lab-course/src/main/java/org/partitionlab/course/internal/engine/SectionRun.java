package org.partitionlab.course.internal.engine;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.internal.KafkaLog;
import org.partitionlab.cluster.internal.node.Tuning;
import org.partitionlab.course.internal.answers.AnswerRunner;
import org.partitionlab.course.internal.battery.Insertion;
import org.partitionlab.course.internal.battery.Recording;
import org.partitionlab.course.internal.clusters.ClusterPool;
import org.partitionlab.course.internal.commands.CourseCommands;
import org.partitionlab.course.internal.commands.Services;
import org.partitionlab.course.internal.judge.Belongings;
import org.partitionlab.course.internal.judge.Judge;
import org.partitionlab.course.internal.judge.Permits;
import org.partitionlab.course.internal.judge.Witness;
import org.partitionlab.course.internal.record.Entry;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.course.internal.record.Section;
import org.partitionlab.course.internal.record.Unsolved;
import org.partitionlab.course.internal.record.Verdict;
import org.partitionlab.course.internal.transcript.Transcript;

/** One run of the walkthrough or of a task: its cluster, its transcript, and the attempts of its answer. */
public final class SectionRun implements CourseCommands.Replaceable {
    final int number;
    private final RunConfig config;
    private final ClusterPool.Shape shape;
    private final RunReport report;
    private final Transcript transcript;
    private final AnswerRunner answers;

    private final List<Attempt> attempts = new ArrayList<>();
    private final List<Entry> debrief = new ArrayList<>();

    private final Services services = new Services();
    private Belongings belongings = new Belongings();
    private volatile ClusterPool.@Nullable Lease lease;
    private @Nullable Attempt last;

    SectionRun(
            int number,
            RunConfig config,
            ClusterPool.Shape shape,
            RunReport report,
            Transcript transcript,
            AnswerRunner answers) {
        this.number = number;
        this.config = config;
        this.shape = shape;
        this.report = report;
        this.transcript = transcript;
        this.answers = answers;
    }

    public Transcript transcript() {
        return transcript;
    }

    public AnswerRunner answers() {
        return answers;
    }

    /** Each task has numbers of its own, so it draws the same whichever other tasks run. */
    public Random newRandom() {
        // Random's first numbers are alike for seeds that are near each other, so this one is mixed first.
        return new Random(new SplittableRandom(config.conditions().seed() * 100 + number).nextLong());
    }

    public String howToRepeat() {
        long seed = config.conditions().seed();
        return "This case was drawn from seed " + seed + ". To get it again: "
                + config.host().command(config.unit(), seed);
    }

    /** It starts on first use. */
    @Override
    public LabCluster cluster() {
        if (lease == null) {
            lease = ClusterPool.take(shape);
        }
        return lease.cluster();
    }

    @Override
    public void replace(Consumer<LabCluster.Builder> changes) {
        LabCluster.Builder builder = shape.builder();
        requireNoDamage();
        changes.accept(builder);
        release(true);
        belongings = new Belongings();
        lease = ClusterPool.Lease.once(builder.start());
    }

    @Override
    public Services services() {
        return services;
    }

    /** Also after the verdict, since the same incident can be taken again. */
    @Override
    public Faults faults() {
        return config.unit().hidesFaults() ? Faults.HIDDEN : number == Section.WALKTHROUGH ? Faults.OWN : Faults.SHOWN;
    }

    /** What every node of the exercise's usual cluster is given. */
    public Map<String, String> usualSettings() {
        Map<String, String> usual = new HashMap<>(Tuning.SETTINGS);
        usual.putAll(shape.byKey());
        return usual;
    }

    /** What is whose on the present cluster. */
    public Belongings belongings() {
        return belongings;
    }

    /** Begins an attempt, which is the last from now on. */
    public Attempt attempt(Permits allowed, boolean hasApplications) {
        requireNoDamage();
        transcript.forgetRefusal();
        Insertion insertion = Optional.ofNullable(config.conditions().acts())
                .map(RunConfig.Acts::insertion)
                .filter(one -> one.attempt() == attempts.size())
                .orElse(null);
        last = new Attempt(this, allowed, new Witness(cluster(), belongings, allowed, hasApplications), insertion);
        attempts.add(last);
        return last;
    }

    /** Keeps a paragraph for after the verdict, if that is DONE. */
    public void debrief(String text) {
        debrief.add(new Entry.Note(text));
    }

    List<Entry> debrief() {
        return List.copyOf(debrief);
    }

    List<Recording> recordings() {
        return attempts.stream().map(Attempt::recording).toList();
    }

    public boolean attempted() {
        return last != null;
    }

    public Attempt lastAttempt() {
        return requireNonNull(last, "No answer has acted on the cluster yet.");
    }

    /** Throws {@link Unsolved} if the last answer made a change that it was not allowed to make. */
    public void requireNoDamage() {
        if (last != null) {
            Unsolved.requireNone(last.harm());
        }
    }

    /** Throws what says nothing about the answer. */
    Verdict verdictOn(ExerciseRun.Body body) throws Throwable {
        Verdict verdict = Verdict.DONE;
        try {
            try {
                body.execute();
            } catch (RuntimeException tripped) {
                // A check that trips over an answer's damage is not at fault.
                KafkaLog.note(tripped);
                requireNoDamage();
                throw tripped;
            }
            requireNoDamage();
        } catch (Unsolved unsolved) {
            verdict = withHarmFirst(unsolved.verdict());
        }
        // If Kafka gave up on a node, this throws: neither a pass nor a failure would be the answer's doing.
        if (lease != null && !verdict.causedBy(Verdict.Kind.ANSWER_OVERLOADED)) {
            lease.cluster().awaitMetadata();
        }
        return verdict;
    }

    /** Harm may be why a requirement is not met, or why the answer failed. */
    private Verdict withHarmFirst(Verdict verdict) {
        return Optional.ofNullable(last)
                .flatMap(Attempt::harm)
                .filter(harm ->
                        verdict.outcome() == Outcome.WRONG && !verdict.reason().startsWith(harm))
                .map(harm -> verdict.withReason(harm + Judge.ALSO + verdict.reason()))
                .orElse(verdict);
    }

    public void observe(String name, String value) {
        learnCluster();
        report.observe(name, transcript.normaliser().text(value).strip());
    }

    /** Tells the normaliser of the cluster as it is now, with any brokers that were added. */
    private void learnCluster() {
        if (lease != null) {
            transcript.normaliser().learn(lease.cluster());
        }
    }

    void release(boolean reusable) {
        services.stopAll();
        if (lease != null) {
            learnCluster();
            if (reusable) {
                ClusterPool.giveBack(lease);
            } else {
                ClusterPool.discard(lease);
            }
            lease = null;
        }
    }
}
