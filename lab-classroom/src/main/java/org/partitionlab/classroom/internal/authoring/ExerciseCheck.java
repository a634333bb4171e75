package org.partitionlab.classroom.internal.authoring;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.partitionlab.course.internal.battery.ActTable;
import org.partitionlab.course.internal.catalog.CourseUnit;
import org.partitionlab.course.internal.catalog.DrillFolder;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.record.Section;
import org.partitionlab.course.internal.record.Verdict;
import org.partitionlab.runner.internal.Job;
import org.partitionlab.runner.internal.JobResult;
import org.partitionlab.runner.internal.Runner;
import org.partitionlab.runner.internal.trial.Fault;
import org.partitionlab.runner.internal.trial.Trial;
import org.partitionlab.support.internal.LabException;

/** The course's own check of one exercise or drill. It goes on after a fault, so that one run names them all. */
public final class ExerciseCheck {
    private ExerciseCheck() {}

    /**
     * What it found.
     *
     * @param observations what the walkthrough observed, if it ran to its end
     * @param acts the table of tasks by acts
     */
    public record Result(List<Fault> faults, Optional<Map<String, String>> observations, List<ActTable.Cell> acts) {}

    /** Each answer is tried with so many seeds. */
    public static Result run(CourseUnit exercise, Runner runner, int seeds, Consumer<String> progress)
            throws IOException, InterruptedException {
        Set<Fault> faults = new LinkedHashSet<>();
        Optional<Map<String, String>> observations = Optional.empty();
        List<ActTable.Cell> acts = new ArrayList<>();
        Path output = exercise.root().resolve("target/check").resolve(exercise.name());
        List<Trial> trials = new ArrayList<>();
        try {
            if (exercise instanceof ExerciseFolder own) {
                faults.addAll(FileRules.faultsOf(own));
                faults.addAll(FileRules.unsolvedFaultsOf(own));
                trials.add(Trial.ofSolution(own, output).withActs());
                trials.addAll(Trial.ofAnswers(own, output));
            } else if (exercise instanceof DrillFolder drill) {
                trials.addAll(Trial.ofDrill(drill, 0, output));
            }
        } catch (IOException | UncheckedIOException | IllegalStateException | LabException e) {
            // A file that is missing or malformed is among the faults already, with its next step.
            if (faults.isEmpty()) {
                faults.add(new Fault(exercise.lessonFile(), String.valueOf(e.getMessage()), "Fix that."));
            }
        }
        for (Trial trial : trials) {
            progress.accept("Running " + exercise.display(trial.job().output()).replaceFirst(".*/check/", ""));
            for (Job job : trial.job().withSeeds(seeds)) {
                JobResult result = runner.run(job);
                List<Fault> found = trial.faultsIn(result);
                faults.addAll(found);
                if (result instanceof JobResult.Ran ran
                        && ran.run()
                                .section(Section.WALKTHROUGH)
                                .filter(one -> one.verdict().equals(Verdict.DONE))
                                .isPresent()) {
                    observations = Optional.of(ran.run().observations());
                }

                if (!found.isEmpty()) {
                    break;
                }
            }
            acts.addAll(trial.acts());
        }
        return new Result(List.copyOf(faults), observations, acts);
    }
}
