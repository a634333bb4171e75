package org.partitionlab.runner.internal;

import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;
import org.partitionlab.course.internal.RunParameters;
import org.partitionlab.course.internal.catalog.CourseUnit;
import org.partitionlab.course.internal.record.Section;

/**
 * One run to make.
 *
 * @param exercise whose tests to run
 * @param answers the {@code Answers.java} to run them against, wherever it lies
 * @param sections which to run: task numbers, and {@link Section#WALKTHROUGH}
 * @param output the folder for {@code run.json} and the logs
 * @param parameters further {@link RunParameters} for the course's extension
 */
public record Job(
        CourseUnit exercise, Path answers, Set<Integer> sections, Path output, Map<String, String> parameters) {

    public Job {
        sections = Set.copyOf(sections);
        parameters = Map.copyOf(parameters);
    }

    /** Every task, without the walkthrough. */
    public static Job tasks(CourseUnit exercise, Path answers, Path output) {
        return new Job(exercise, answers, exercise.lesson().tasks().keySet(), output, Map.of());
    }

    /** The walkthrough and every task. */
    public static Job whole(CourseUnit exercise, Path answers, Path output) {
        Set<Integer> sections = new HashSet<>(exercise.lesson().tasks().keySet());
        sections.add(Section.WALKTHROUGH);
        return new Job(exercise, answers, sections, output, Map.of());
    }

    /** With the same drawn cases in every run. */
    public Job pinned() {
        return with(RunParameters.SEED, RunParameters.PINNED_SEED);
    }

    /** The job once with each of so many seeds, from the pinned one on. */
    public List<Job> withSeeds(int count) {
        long first = Long.parseLong(RunParameters.PINNED_SEED);
        return LongStream.range(first, first + count)
                .mapToObj(seed -> with(RunParameters.SEED, Long.toString(seed)))
                .toList();
    }

    /** With this {@code answers.sh} for the methods that are still to do. */
    public Job withScript(Path script) {
        return with(RunParameters.SHELL_ANSWERS, script.toAbsolutePath().toString());
    }

    /** Far beyond the limit that the extension sets on each answer, whatever that is: this is for a stuck JVM. */
    Duration stuckAfter() {
        long forAnswer = Long.parseLong(parameters.getOrDefault(RunParameters.ANSWER_SECONDS, "0"));
        return Duration.ofSeconds(3 * Math.max(forAnswer, RunParameters.USUAL_ANSWER_SECONDS) * sections.size());
    }

    public Job only(int section) {
        return new Job(exercise, answers, Set.of(section), output, parameters);
    }

    public Job with(String parameter, String value) {
        Map<String, String> all = new HashMap<>(parameters);
        all.put(parameter, value);
        return new Job(exercise, answers, sections, output, all);
    }
}
