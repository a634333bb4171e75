package org.partitionlab.runner.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.partitionlab.course.internal.catalog.CourseUnit;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.runner.internal.trial.Trial;

/**
 * The runs of {@code ./lab check} for every exercise, and the released solutions. {@code -Dexercise=03} narrows it to
 * the exercises whose names match, and {@code -Dseeds=5} tries each answer with five seeds.
 */
class CourseIT {

    /** Both solutions, the released ones, the answer that does nothing, and each task's first wrong answer. */
    @TestFactory
    List<DynamicTest> theMainAnswersGetTheVerdictsThatTheyShould() throws IOException {
        return run(true);
    }

    /** The stubs, and all other known answers. */
    @TestFactory
    @Tag("exhaustive")
    List<DynamicTest> theOtherAnswersDoToo() throws IOException {
        return run(false);
    }

    private static List<DynamicTest> run(boolean main) throws IOException {
        List<Trial> trials = new ArrayList<>();
        for (ExerciseFolder exercise : Course.chosenExercises()) {
            Set<Set<Integer>> withAWrongOne = new HashSet<>();
            for (Trial trial : trialsOf(exercise)) {
                boolean other = trial.wanted() == Outcome.TO_DO
                        || trial.file().getParent().endsWith("right")
                        || (trial.file().getParent().endsWith("wrong")
                                && !withAWrongOne.add(trial.job().sections()));
                if (other != main) {
                    trials.add(trial);
                }
            }
        }
        return Workers.run(trials, Course::withEachSeed);
    }

    private static List<Trial> trialsOf(ExerciseFolder exercise) throws IOException {
        Path output = Course.output(exercise, "");
        List<Trial> trials =
                new ArrayList<>(List.of(Trial.ofSolution(exercise, output).withActs()));
        trials.addAll(Trial.ofAnswers(exercise, output));

        Path released = Course.ROOT.resolve("config/released/solutions").resolve(exercise.name());
        Set<String> known = new HashSet<>(
                List.of(Files.readString(exercise.solution()), Files.readString(exercise.shellSolution())));
        try (Stream<Path> files = Files.exists(released) ? Files.walk(released) : Stream.empty()) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                if (known.add(Files.readString(file))) {
                    Path own = output.resolve("released").resolve(released.relativize(file));
                    Job job = file.endsWith(CourseUnit.SHELL_ANSWERS)
                            ? Job.tasks(exercise, exercise.stub(), own).withScript(file)
                            : Job.tasks(exercise, file, own);
                    trials.add(Trial.done(file, job));
                }
            }
        }
        return trials;
    }
}
