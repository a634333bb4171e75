package org.partitionlab.runner.internal;

import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.partitionlab.course.internal.catalog.ExerciseFolder;

/** Every walkthrough and every solution, in one JVM. It takes the same properties as {@link CourseIT}. */
class SolutionsTest {
    @RegisterExtension
    static final SharedRunner RUNNER = new SharedRunner();

    @ParameterizedTest
    @MethodSource("org.partitionlab.runner.internal.Course#chosenExercises")
    void theSolutionIsDone(ExerciseFolder exercise) throws Exception {
        RUNNER.requireDone(Job.whole(exercise, exercise.solution(), Course.output(exercise, "solution")));
    }
}
