package org.partitionlab.runner.internal;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.partitionlab.course.internal.catalog.ExerciseFolder;

/** Walkthroughs and solutions in Java. {@link CourseIT} runs them all, and this takes the same properties. */
class SolutionsTest {
    @RegisterExtension
    static final SharedRunner RUNNER = new SharedRunner();

    /** A prediction and a change of topics; and moves, which the engine paces. */
    @ParameterizedTest
    @ValueSource(strings = {"03-alter", "08-duplicate-replica"})
    void aSampleIsDone(String name) throws Exception {
        theSolutionIsDone(new ExerciseFolder(Course.ROOT, name));
    }

    @Tag("exhaustive")
    @ParameterizedTest
    @MethodSource("org.partitionlab.runner.internal.Course#chosenExercises")
    void theSolutionIsDone(ExerciseFolder exercise) throws Exception {
        RUNNER.requireDone(Job.whole(exercise, exercise.solution(), Course.output(exercise, "solution")));
    }
}
