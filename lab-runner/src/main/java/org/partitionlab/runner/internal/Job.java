package org.partitionlab.runner.internal;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.partitionlab.course.internal.battery.Insertion;
import org.partitionlab.course.internal.catalog.CourseUnit;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.clusters.ClusterPool;
import org.partitionlab.course.internal.console.VerdictText;
import org.partitionlab.course.internal.engine.RunConfig;
import org.partitionlab.course.internal.engine.RunConfig.Conditions;
import org.partitionlab.course.internal.engine.RunConfig.InFiles;
import org.partitionlab.course.internal.record.Section;

/**
 * One run for the worker to make.
 *
 * @param exercise whose tests to run
 * @param files the answers to run them against, wherever they lie
 * @param sections which to run: task numbers, and {@link Section#WALKTHROUGH}
 * @param output the folder for {@code run.json} and the logs
 */
public record Job(
        @JsonTypeInfo(use = JsonTypeInfo.Id.CLASS) CourseUnit exercise,
        InFiles files,
        Set<Integer> sections,
        Path output,
        Conditions conditions,
        WorkerHost host) {

    /**
     * The worker keeps its cluster for the next job.
     *
     * @param renews whether it also empties the cluster at once, for a student who will soon save again
     */
    public record WorkerHost(VerdictText style, boolean renews) implements RunConfig.Host {
        @Override
        public void ended(ClusterPool.Shape shape) {
            if (renews) {
                ClusterPool.prepare(shape);
            }
        }
    }

    /** Every task that the worker's Kafka can run, without the walkthrough, with a new seed. */
    public static Job tasks(CourseUnit exercise, Path answers, Path output) {
        return new Job(
                exercise,
                new InFiles(answers, null, null),
                Set.copyOf(exercise.lesson().writtenTasks().keySet()),
                output,
                Conditions.usual(Conditions.freshSeed()),
                new WorkerHost(VerdictText.PLAIN, false));
    }

    /** One task, with a known answer in Java or in bash. */
    public static Job task(CourseUnit exercise, int task, Path answer, Path output) {
        return (answer.toString().endsWith(".sh")
                        ? tasks(exercise, exercise.stub(), output).withScript(answer)
                        : tasks(exercise, answer, output))
                .only(task);
    }

    /** The walkthrough and every task. */
    public static Job whole(CourseUnit exercise, Path answers, Path output) {
        Job tasks = tasks(exercise, answers, output);
        Set<Integer> all = new HashSet<>(tasks.sections);
        all.add(Section.WALKTHROUGH);
        return new Job(exercise, tasks.files, Set.copyOf(all), output, tasks.conditions, tasks.host);
    }

    public Path answers() {
        return files.java();
    }

    public Job only(int section) {
        return new Job(exercise, files, Set.of(section), output, conditions, host);
    }

    /** With the same drawn cases in every run. */
    public Job pinned() {
        return withSeed(Conditions.PINNED_SEED);
    }

    /** The job once with each of so many seeds, from the pinned one on. */
    public List<Job> withSeeds(int count) {
        return IntStream.range(0, count)
                .mapToObj(later -> withSeed(Conditions.PINNED_SEED + later))
                .toList();
    }

    public Job withSeed(long seed) {
        return with(files, new Conditions(seed, conditions.answerSeconds(), conditions.settings(), conditions.acts()));
    }

    public Job withAnswerSeconds(int seconds) {
        return with(files, new Conditions(conditions.seed(), seconds, conditions.settings(), conditions.acts()));
    }

    /** With the user's own settings for every node. */
    public Job withSettings(Map<String, String> settings) {
        return with(
                files,
                new Conditions(conditions.seed(), conditions.answerSeconds(), Map.copyOf(settings), conditions.acts()));
    }

    /** It also writes the table of acts. With an insertion, it does that one act for real instead. */
    public Job withActs(@Nullable Insertion insertion) {
        var acts = new RunConfig.Acts(insertion);
        return with(files, new Conditions(conditions.seed(), conditions.answerSeconds(), conditions.settings(), acts));
    }

    /** With this {@code answers.sh} for the methods that are still to do, unless it is absent or untouched now. */
    public Job withScript(Path script) {
        boolean untouched = exercise instanceof ExerciseFolder own && !own.isEditedScript(script);
        return with(new InFiles(answers(), untouched ? null : script, files.version()), conditions);
    }

    /** With a {@code version} of the student's files, the verdicts count towards their progress. */
    public Job forStudent(@Nullable String version, WorkerHost shown) {
        return new Job(exercise, new InFiles(answers(), files.script(), version), sections, output, conditions, shown);
    }

    RunConfig config(RunConfig.Host runBy) {
        return new RunConfig(exercise, files, conditions, output, runBy);
    }

    /** Far beyond the limit that the engine sets on each answer, whatever that is: this is for a stuck JVM. */
    Duration stuckAfter() {
        return Duration.ofSeconds(
                3L * Math.max(conditions.answerSeconds(), Conditions.USUAL_ANSWER_SECONDS) * sections.size());
    }

    private Job with(InFiles otherFiles, Conditions otherConditions) {
        return new Job(exercise, otherFiles, sections, output, otherConditions, host);
    }
}
