package org.partitionlab.runner.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.record.RunRecord;
import org.partitionlab.course.internal.record.Section;
import org.partitionlab.course.internal.record.Verdict;

/** Every walkthrough and every solution, in one JVM. {@code -Dexercise=03} narrows it, as it does {@link CourseIT}. */
class SolutionsTest {
    @RegisterExtension
    static final SharedRunner RUNNER = new SharedRunner();

    @ParameterizedTest
    @MethodSource("org.partitionlab.runner.internal.Course#chosenExercises")
    void theSolutionIsDone(ExerciseFolder exercise) throws Exception {
        RunRecord run =
                Course.ran(RUNNER.run(Job.whole(exercise, exercise.solution(), Course.output(exercise, "solution"))));

        assertThat(run.sections())
                .extracting(Section::verdict)
                .as(exercise.name())
                .containsOnly(Verdict.DONE);
    }
}
