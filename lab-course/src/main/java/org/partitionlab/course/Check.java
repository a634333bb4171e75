package org.partitionlab.course;

import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.ClusterMoment;
import org.partitionlab.cluster.CommandResult;
import org.partitionlab.course.internal.answers.AnswerRunner;
import org.partitionlab.course.internal.commands.CourseCommands;
import org.partitionlab.course.internal.engine.Attempt;
import org.partitionlab.course.internal.engine.SectionRun;
import org.partitionlab.course.internal.judge.AnswerSteps;
import org.partitionlab.course.internal.judge.Belongings;
import org.partitionlab.course.internal.judge.Condition;
import org.partitionlab.course.internal.judge.Reasons;
import org.partitionlab.course.internal.judge.SettingBounds;
import org.partitionlab.course.internal.record.Entry;
import org.partitionlab.course.internal.record.Unsolved;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;

/**
 * What a {@link Task} is checked with: set up, let the student's method run, then require things of the cluster. The
 * first requirement that is not met makes the task WRONG, so put the most telling one first.
 */
public final class Check extends Stage {
    private final AnswerRunner runner;
    private final Random random;
    private Runnable afterChange = () -> {};
    private @Nullable UnaryOperator<String> applications;

    Check(SectionRun section) {
        super(section);
        runner = section.answers();
        random = section.newRandom();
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
     *
     * <p>Any change beyond {@code allowed} makes the task WRONG. A stopped broker, a deleted topic or a quota does so
     * at once. Other harm waits until the check next says something, attempts something or ends. If one of its own
     * requirements fails before that, the student is told both, the harm first.
     *
     * <p>If the answer may move replicas or start brokers, no replica catches up until the answer waits for it.
     */
    public void attempt(MayChange allowed, Action answer, String... topics) {
        act(allowed, answer, topics);
    }

    /** As {@link #attempt(MayChange, Action, String...)}, for an answer that may change anything. */
    public void attempt(Action answer, String... topics) {
        act(MayChange.ANYTHING, answer, topics);
    }

    /** Runs a student's method that returns what it found out. Damage is judged as in {@code attempt}. */
    public <T> T query(MayChange allowed, Query<T> answer) {
        return run(allowed, answer);
    }

    /** As {@link #query(MayChange, Query)}, for an answer that may change anything. */
    public <T> T query(Query<T> answer) {
        return run(MayChange.ANYTHING, answer);
    }

    /**
     * Whether a person answers, under {@code ./lab try}. Give them one case of an action, and at most five questions.
     */
    public boolean byHand() {
        return runner.byHand();
    }

    /** Runs cases that only a program should get, such as a first call that finds out whether it is still to do. */
    public void unlessByHand(Runnable cases) {
        if (!byHand()) {
            cases.run();
        }
    }

    /** Runs a student's method that needs no cluster, such as a prediction. */
    public <T> T ask(Callable<T> answer) {
        return runner.callQuick(answer);
    }

    /**
     * Has later answers wait for this after each command or Admin call that may have changed the cluster. Use it for
     * what Kafka does by the clock, such as retention, so that no verdict depends on who is quicker.
     */
    public void afterEachChange(Runnable wait) {
        afterChange = wait;
    }

    /**
     * Tries further cases, made up from this run's seed, so that an answer cannot be put together from earlier
     * feedback. Call it after the fixed cases, and vary only what the task's text leaves open. A case is shown only if
     * it fails. With a slow answer, no further case begins once they have taken as long as one answer may.
     * A person gets none.
     */
    public void drawn(int cases, Consumer<Draw> oneCase) {
        requireNoDamage();
        if (byHand()) {
            return;
        }
        long deadline = System.nanoTime() + runner.limit().toNanos();
        int passed = 0;
        do {
            transcript.holdBack();
            try {
                oneCase.accept(new Draw(random, passed));
                requireNoDamage();
                transcript.dropHeldBack();
            } catch (Unsolved failed) {
                throw new Unsolved(
                        failed.verdict().withReason(failed.verdict().reason() + "\n" + section.howToRepeat()));
            } finally {
                transcript.showHeldBack();
            }
            passed++;
        } while (passed < cases && System.nanoTime() < deadline);
        say("Your answer also passed %s drawn at random.", passed == 1 ? "a case" : passed + " cases");
    }

    /** Makes up a case from this run's seed, for a set-up that a person should not be able to memorise either. */
    public Draw draw() {
        return new Draw(random, 0);
    }

    /**
     * Gives a shell the command {@code apps}, for applications that the task keeps running. The function gets
     * {@code status}, {@code stop} or {@code start}, and returns what to print.
     */
    public void runsApplications(UnaryOperator<String> command) {
        applications = command;
    }

    /**
     * Says that the task goes on writing to this topic while answers run. A new record counts as the answer's unless
     * its value passes this test. The task must write each value only once.
     */
    public void keepsWriting(String topic, Predicate<String> isOwnValue) {
        section.belongings().taskWritesTo(topic, isOwnValue);
    }

    /**
     * Commits these records for a group that the task keeps running, and does not wait. Call it on the consumer's
     * thread. Any other commit for the group counts as the answer's.
     */
    public void commitHandled(KafkaConsumer<?, ?> consumer, ConsumerRecords<?, ?> handled) {
        Map<TopicPartition, OffsetAndMetadata> offsets = new HashMap<>();
        handled.forEach(record -> offsets.put(
                new TopicPartition(record.topic(), record.partition()),
                new OffsetAndMetadata(record.offset() + 1, record.leaderEpoch(), Belongings.TASKS_COMMIT)));
        if (!offsets.isEmpty()) {
            // A later commit makes up for one that fails.
            consumer.commitAsync(offsets, (committed, failure) -> {});
        }
    }

    /** Adds a paragraph that a person reads under the verdict, if that is DONE. */
    public void debrief(String format, Object... arguments) {
        section.debrief(String.format(Locale.ROOT, format, arguments));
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
            Optional<String> refusal = byHand() ? Optional.empty() : transcript.lastRefusal();
            throw Unsolved.wrong(String.format(Locale.ROOT, format, arguments)
                    + refusal.map("\n"::concat).orElse(""));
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
        require(topicId(topic).equals(before.id()), "%s", Reasons.recreated(topic));
        Set<Message> now = Set.copyOf(consume(topic));
        long kept = before.records().stream().filter(now::contains).count();
        require(kept == count, "%s had %d records, and only %d of them are left.", topic, count, kept);
    }

    /** Reports now, and not later, any change that the last answer was not allowed to make. */
    public void requireNoDamage() {
        section.requireNoDamage();
    }

    /**
     * Requires that each copy of this topic that the last answer made, to another broker or another disk, ran under a
     * throttle from start to end.
     */
    public void requireThrottled(String topic, long bytesPerSecond) {
        boolean forDisks = !results(AnswerSteps.REASSIGN, "--replica-alter-log-dirs-throttle")
                .isEmpty();
        require(new Condition.Throttled(topic, bytesPerSecond, forDisks));
    }

    /**
     * Requires that the last answer did not merely reorder any of these partitions, unless that made the preferred
     * leaders more even. The test gets each partition as it is in the end.
     */
    public void requireNoNeedlessOrder(Predicate<Partition> among) {
        require(new Condition.NoNeedlessOrder(among));
    }

    /** Requires that the last answer made no more {@link #copies()} than this. The advice follows the count. */
    public void requireCopiesAtMost(int most, String advice) {
        require(new Condition.CopiesAtMost(most, advice));
    }

    /**
     * For a cluster whose settings the answer chose: judges all but these keys as those of a broker that it added. See
     * {@link MayChange#butBrokerStarts}.
     */
    public void requireNoSettingsBut(String... keys) {
        Map<String, Map<String, String>> files =
                new TreeMap<>(Map.of("the controller", cluster().controllerSettings()));
        cluster().brokerIds().forEach(id -> files.put("broker " + id, cluster().brokerSettings(id)));
        requireNone(files.entrySet().stream()
                .flatMap(file -> SettingBounds.unaskedIn(
                        file.getValue(), file.getKey(), section.usualSettings(), List.of(keys)::contains))
                .findFirst());
    }

    /**
     * Requires that the last answer heard from Kafka, after its last move of this topic had ended, that the moves were
     * complete: from {@code --verify}, from {@code --list}, or from {@code listPartitionReassignments}.
     */
    public void requireVerified(String topic) {
        requireNone(section.lastAttempt().steps().notVerified(topic));
    }

    /**
     * If the last answer deleted {@code source}, requires that it wrote nothing to {@code copy} afterwards. A producer
     * can date its records as it likes, so give the exercise {@code log.message.timestamp.type=LogAppendTime}.
     */
    public void requireDeletedLast(String source, String copy) {
        long late = section.lastAttempt().steps().writtenAfterDeleting(source, copy);
        require(
                late == 0,
                "%s was deleted while %s still lacked %d of its records. They were then only in your program's memory,"
                        + " and a crash would have lost them: copy first, delete last.",
                source,
                copy,
                late);
    }

    /** Requires that a leader that is still the preferred one after the last answer has led all the time. */
    public void requireLeadersKept() {
        require(new Condition.LeadersKept());
    }

    /** The results of the commands that the last answer ran, in order, with any output that it sent to a file. */
    public List<CommandResult> results() {
        return section.attempted() ? section.lastAttempt().steps().results() : List.of();
    }

    /**
     * Of those, the ones in which this tool ran with this option, and succeeded: {@code ("kafka-topics.sh", "--list")}.
     */
    public List<CommandResult> results(String script, String option) {
        return section.lastAttempt().steps().results(script, option);
    }

    /** Every layout that the cluster went through, from before the last answer to the end of its moves. */
    public List<Layout> layouts() {
        return section.attempted()
                ? history().stream().map(ClusterMoment::layout).toList()
                : List.of();
    }

    /** The same states, with their settings, topic ids and times. */
    public List<ClusterMoment> history() {
        return section.lastAttempt().steps().history();
    }

    /**
     * How many replicas the last answer copied on its way, also those that it moved again later. New topics do not
     * count.
     */
    public int copies() {
        return section.attempted()
                ? Condition.CopiesAtMost.copiesIn(section.lastAttempt().judged())
                : 0;
    }

    /** The brokers and controllers that the last answer started, for the first time or again. */
    public Set<Integer> startedNodes() {
        return section.lastAttempt().judged().started();
    }

    private void require(Condition condition) {
        requireNone(section.lastAttempt().breachOf(condition));
    }

    private void requireNone(Optional<String> breach) {
        breach.ifPresent(reason -> require(false, "%s", reason));
    }

    private void act(MayChange allowed, Action answer, String... topics) {
        requireNoDamage();
        Layout before = layout();
        if (!before.only(topics).partitions().isEmpty()) {
            transcript.add(new Entry.Picture(null, before.only(topics)));
        }
        run(allowed, lab -> {
            answer.run(lab);
            return true;
        });
        if (!layout().only(topics).partitions().equals(before.only(topics).partitions())) {
            showChange(before, topics);
        }
    }

    private <T> T run(MayChange allowed, Query<T> answer) {
        Attempt attempt = section.attempt(allowed.permits, applications != null);
        return attempt.run(
                bench -> answer.run(new Lab(bench)),
                afterChange,
                requireNonNullElse(applications, CourseCommands::noApplications));
    }
}
