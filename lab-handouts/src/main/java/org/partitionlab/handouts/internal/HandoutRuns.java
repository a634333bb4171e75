package org.partitionlab.handouts.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.partitionlab.course.internal.catalog.CourseUnit;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.catalog.WrongAnswer;
import org.partitionlab.course.internal.console.VerdictText;
import org.partitionlab.course.internal.record.Entry;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.course.internal.record.RunRecord;
import org.partitionlab.course.internal.record.Section;
import org.partitionlab.course.internal.record.Verdict;
import org.partitionlab.runner.internal.Job;
import org.partitionlab.runner.internal.JobResult;
import org.partitionlab.runner.internal.Runner;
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
        RunRecord solved = ran(
                exercise,
                exercise.solution(),
                runner.run(Job.whole(exercise, exercise.solution(), output.resolve("solution"))
                        .pinned()));
        for (Section section : solved.sections()) {
            if (section.verdict().outcome() != Outcome.DONE) {
                boolean walkthrough = section.number() == Section.WALKTHROUGH;
                throw new LabException(exercise.display(walkthrough ? exercise.testClass() : exercise.solution())
                        + (walkthrough ? ": the walkthrough fails.\n" : ": the solution fails.\n")
                        + VerdictText.PLAIN.of(solved));
            }
        }
        Map<WrongAnswer, Verdict> mistakes = new LinkedHashMap<>();
        for (WrongAnswer wrong : WrongAnswer.of(exercise)) {
            Job job = Job.tasks(exercise, wrong.file(), output.resolve(wrong.name()))
                    .only(wrong.task())
                    .pinned();
            Verdict verdict =
                    ran(exercise, wrong.file(), runner.run(job)).tasks().get(0).verdict();
            if (verdict.outcome() != Outcome.WRONG) {
                throw new LabException(exercise.display(wrong.file()) + ": this wrong answer is "
                        + verdict.outcome().label() + ". " + verdict.reason());
            }
            mistakes.put(wrong, verdict);
        }
        return new HandoutRuns(solved, mistakes);
    }

    List<Entry> transcript(int section) {
        return solved.section(section).orElseThrow().transcript();
    }

    static RunRecord ran(CourseUnit exercise, Path answers, JobResult result) {
        if (result instanceof JobResult.Ran ran) {
            return ran.run();
        }
        throw new LabException(exercise.display(answers) + " could not be run.\n" + result.problem());
    }
}
