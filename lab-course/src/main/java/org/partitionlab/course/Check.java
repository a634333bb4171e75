package org.partitionlab.course;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.CommandResult;
import org.partitionlab.cluster.LabClusterException;
import org.partitionlab.course.internal.record.Entry;
import org.partitionlab.layout.Layout;

/**
 * What a {@link Task} is checked with: set up, let the student's method run, then require things of the cluster. The
 * first requirement that is not met makes the task WRONG, so put the most telling one first.
 */
public final class Check extends Stage {
    private final AnswerRunner runner;
    private AnswerSteps steps = new AnswerSteps();

    Check(ClusterPool.Shape shape, Transcript transcript, AnswerRunner runner) {
        super(shape, transcript);
        this.runner = runner;
    }

    /** A student's method that acts on the cluster. */
    @FunctionalInterface
    public interface Action {
        void run(Lab lab) throws Exception;
    }

    /** A student's method that finds something out from the cluster. */
    @FunctionalInterface
    public interface Query<T> {
        T run(Lab lab) throws Exception;
    }

    /**
     * Shows these topics, runs the student's method, waits for the reassignments that it began, and shows what changed.
     */
    public void attempt(Action answer, String... topics) {
        Layout before = layout();
        if (!before.only(topics).partitions().isEmpty()) {
            transcript.add(new Entry.Picture(null, before.only(topics)));
        }
        query(lab -> {
            answer.run(lab);
            return true;
        });
        if (!layout().only(topics).partitions().equals(before.only(topics).partitions())) {
            showChange(before, topics);
        }
    }

    /** Runs a student's method that returns what it found out. */
    public <T> T query(Query<T> answer) {
        steps = new AnswerSteps();
        steps.add(layout());
        Lab lab = new Lab(cluster(), transcript, steps);
        T found;
        try {
            found = runner.call(() -> answer.run(lab));
        } finally {
            if (!runner.stillRunning()) {
                lab.close();
            }
        }
        try {
            cluster().awaitReassignments();
        } catch (LabClusterException e) {
            checkHealth();
            throw Unsolved.wrong("A reassignment that your answer began did not finish. " + e.getMessage());
        }
        steps.add(layout());
        return found;
    }

    /** Runs a student's method that needs no cluster, such as a prediction. */
    public <T> T ask(Callable<T> answer) {
        return runner.quick().call(answer);
    }

    /**
     * Tries a prediction on one set-up. The student is asked first, and then Kafka.
     *
     * @param setUp completes "For ...", such as "5 partitions altered to 3"
     * @param prediction the student's rule, applied to the set-up
     * @param observation does it for real, and reads the result
     * @param advice what to think about if the two differ; not the answer
     */
    public <T> void predict(String setUp, Callable<T> prediction, Supplier<T> observation, String advice) {
        T predicted = ask(prediction);
        T observed = observation.get();
        require(
                observed.equals(predicted),
                "For %s, you predicted %s, and Kafka's result was %s. %s",
                setUp,
                predicted,
                observed,
                advice);
        say("For %s: %s, as you predicted.", setUp, observed);
    }

    /** Makes the task WRONG unless the condition holds. Say what was expected, what was seen, and why it matters. */
    public void require(boolean condition, String format, @Nullable Object... arguments) {
        if (!condition) {
            throw Unsolved.wrong(String.format(Locale.ROOT, format, arguments)
                    + transcript.lastRefusal().map(said -> "\n" + said).orElse(""));
        }
    }

    /** Requires that the topic exists. */
    public void requireTopic(String topic) {
        List<String> topics = layout().topics();
        require(
                topics.contains(topic),
                "There is no topic %s. %s",
                topic,
                topics.isEmpty() ? "The cluster has no topics." : "The cluster has " + String.join(", ", topics) + ".");
    }

    /** Requires that the topic is still the same one, with each record that it had, where it had it. */
    public void requireKept(Snapshot before) {
        String topic = before.topic();
        int count = before.records().size();
        require(partitionCount(topic) > 0, "%s was deleted, and its %d records with it.", topic, count);
        require(
                topicId(topic).equals(before.id()),
                "%s was deleted and created again: it has a new topic id. That destroys its records and their offsets.",
                topic);
        Set<Message> now = Set.copyOf(consume(topic));
        long kept = before.records().stream().filter(now::contains).count();
        require(kept == count, "%s had %d records, and only %d of them are left.", topic, count, kept);
    }

    /** The results of the commands that the last answer ran, in order, with any output that it sent to a file. */
    public List<CommandResult> results() {
        return steps.results();
    }

    /** The layouts that the last answer passed through: before it, after each of its steps, and at its end. */
    public List<Layout> layouts() {
        return steps.layouts();
    }

    /** How many replicas the last answer copied on its way, also those that it moved again later. */
    public int copies() {
        List<Layout> layouts = layouts();
        return IntStream.range(1, layouts.size())
                .map(at -> layouts.get(at - 1).diff(layouts.get(at)).copies())
                .sum();
    }
}
