package org.partitionlab.runner.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.runner.internal.authoring.FileRules;

class CourseFilesTest {
    private static final String EXERCISES = "org.partitionlab.runner.internal.Course#chosenExercises";

    @ParameterizedTest
    @MethodSource(EXERCISES)
    void everyExerciseKeepsTheRules(ExerciseFolder exercise) throws IOException {
        assertThat(FileRules.faultsOf(exercise)).isEmpty();
    }

    @ParameterizedTest
    @MethodSource(EXERCISES)
    @EnabledIfSystemProperty(named = "lab.checks", matches = "true", disabledReason = "A student's copy may differ.")
    void theStudentsFilesAreCommittedUnsolved(ExerciseFolder exercise) throws IOException {
        assertThat(FileRules.unsolvedFaultsOf(exercise)).isEmpty();
    }
}
