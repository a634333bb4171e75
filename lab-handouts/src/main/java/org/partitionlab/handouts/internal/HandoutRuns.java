package org.partitionlab.handouts.internal;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.catalog.WrongAnswer;
import org.partitionlab.course.internal.record.Entry;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.course.internal.record.RunRecord;
import org.partitionlab.course.internal.record.Section;
import org.partitionlab.course.internal.record.Verdict;
import org.partitionlab.runner.internal.Job;
import org.partitionlab.runner.internal.JobResult;
import org.partitionlab.runner.internal.Runner;
import org.partitionlab.runner.internal.trial.Fault;
import org.partitionlab.runner.internal.trial.Trial;
import org.partitionlab.support.internal.LabException;

/**
 * The runs that one exercise's handouts are made from. They are made anew for each build, so none can be stale.
 *
 * @param solved the walkthrough, and every task with its solution
 * @param mistakes the verdict that each known wrong answer got
 */
record HandoutRuns(RunRecord solved, Map<WrongAnswer, Verdict> mistakes) {

    static HandoutRuns gather(ExerciseFolder exercise, Runner runner, Path runs)
            throws IOException, InterruptedException {
        Path output = runs.resolve(exercise.name());
        RunRecord solved = passed(Trial.ofSolution(exercise, output), runner);
        Map<WrongAnswer, Verdict> mistakes = new LinkedHashMap<>();
        for (WrongAnswer wrong : WrongAnswer.of(exercise)) {
            if (!exercise.lesson().tasks().containsKey(wrong.task())) {
                continue;
            }
            Job job = Job.task(exercise, wrong.task(), wrong.file(), output.resolve(wrong.name()));
            Section task = task(wrong.file(), job, Outcome.WRONG, runner);
            mistakes.put(wrong, task.verdict());
        }
        return new HandoutRuns(solved, mistakes);
    }

    /** Empty for a task that this Kafka release cannot run. */
    List<Entry> transcript(int section) {
        return solved.section(section).map(Section::transcript).orElse(List.of());
    }

    /** Runs a job of one task. Any words will do in its verdict, since they may differ between Kafka releases. */
    static Section task(Path answer, Job job, Outcome wanted, Runner runner) throws IOException, InterruptedException {
        return passed(new Trial(answer, job, wanted, List.of(), "Fix the answer, or the check."), runner)
                .tasks()
                .get(0);
    }

    private static RunRecord passed(Trial trial, Runner runner) throws IOException, InterruptedException {
        JobResult result = runner.run(trial.job().pinned());
        List<Fault> faults = trial.faultsIn(result);
        if (faults.isEmpty() && result instanceof JobResult.Ran ran) {
            return ran.run();
        }
        throw new LabException(
                faults.stream().map(Fault::toString).collect(joining()).strip());
    }
}
