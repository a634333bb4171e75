package org.partitionlab.course.internal.engine;

import static java.util.Objects.requireNonNull;

import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.course.internal.answers.AnswerRunner;
import org.partitionlab.course.internal.answers.Workbench;
import org.partitionlab.course.internal.clusters.ClusterPool;
import org.partitionlab.course.internal.judge.AnswerSteps;
import org.partitionlab.course.internal.judge.Permits;
import org.partitionlab.course.internal.record.Unsolved;
import org.partitionlab.course.internal.transcript.Transcript;
import org.partitionlab.shell.internal.ClusterControl;

/** One run of the walkthrough or of a task: its cluster, its transcript, and the attempts of its answer. */
public final class SectionRun implements ClusterControl {
    private final ClusterPool.Shape shape;
    private final Transcript transcript;
    private final AnswerRunner answers;

    /** The groups whose offsets are watched on the present cluster. */
    private final Set<String> groups = new TreeSet<>();

    private volatile ClusterPool.@Nullable Lease lease;
    private @Nullable Attempt last;

    public SectionRun(ClusterPool.Shape shape, Transcript transcript, AnswerRunner answers) {
        this.shape = shape;
        this.transcript = transcript;
        this.answers = answers;
    }

    public Transcript transcript() {
        return transcript;
    }

    public AnswerRunner answers() {
        return answers;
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
        groups.clear();
        lease = ClusterPool.Lease.once(builder.start());
    }

    /** From now on, an answer that moves this group's offsets needs leave to. */
    public void watch(String group) {
        groups.add(group);
    }

    /** Lets the answer act on the cluster. With no {@code allowed}, it may change anything. */
    public <T> T attempt(
            @Nullable Permits allowed,
            Workbench.Answer<T> answer,
            Runnable afterChange,
            @Nullable UnaryOperator<String> applications) {
        requireNoDamage();
        transcript.forgetRefusal();
        last = new Attempt(cluster(), allowed, groups);
        return last.run(answer, answers, transcript, afterChange, applications);
    }

    public boolean attempted() {
        return last != null;
    }

    /** What the last answer did. */
    public AnswerSteps steps() {
        return requireNonNull(last, "No answer has acted on the cluster yet.").steps();
    }

    /** Throws {@link Unsolved} if the last answer made a change that it was not allowed to make. */
    public void requireNoDamage() {
        if (last != null) {
            last.damage().ifPresent(damage -> {
                throw Unsolved.wrong(damage);
            });
        }
    }

    /** Throws if Kafka has halted a node. */
    void checkHealth() {
        if (lease != null) {
            lease.cluster().awaitMetadata();
        }
    }

    /** Tells the normaliser of the cluster as it is now, with any brokers that were added. */
    public void learnCluster() {
        if (lease != null) {
            transcript.normaliser().learn(lease.cluster());
        }
    }

    public void release(boolean reusable) {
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
