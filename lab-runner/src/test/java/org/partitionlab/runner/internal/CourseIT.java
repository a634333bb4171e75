package org.partitionlab.runner.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.runner.internal.trial.Trial;

/**
 * The runs of {@code ./lab check} that {@link SolutionsTest} leaves, and the released solutions. {@code -Dexercise=03}
 * narrows it to the exercises whose names match, and {@code -Dseeds=5} tries each answer with five seeds.
 */
class CourseIT {
    @RegisterExtension
    static final SharedRunner RUNNER = new SharedRunner();

    @TestFactory
    List<DynamicTest> everyAnswerGetsTheVerdictThatItShould() throws IOException {
        List<Trial> trials = new ArrayList<>();
        for (ExerciseFolder exercise : Course.chosenExercises()) {
            trials.addAll(Trial.ofAnswers(exercise, Course.output(exercise, "")));
            Path released = Course.ROOT
                    .resolve("config/released/solutions")
                    .resolve(exercise.name())
                    .resolve("Answers.java");
            if (Files.exists(released)) {
                trials.add(Trial.done(released, Job.tasks(exercise, released, Course.output(exercise, "released"))));
            }
        }
        assertThat(trials).isNotEmpty();
        return trials.stream()
                .map(trial -> dynamicTest(trial.job().output().toString(), () -> {
                    for (Job seeded : Course.withEachSeed(trial.job())) {
                        assertThat(trial.faultsIn(RUNNER.run(seeded))).isEmpty();
                    }
                }))
                .toList();
    }
}
