package org.partitionlab.classroom.internal.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.partitionlab.course.internal.catalog.ExerciseFolder;

class CourseFilesTest {
    static List<ExerciseFolder> exercises() {
        return ExerciseFolder.all(Path.of("").toAbsolutePath().getParent());
    }

    @ParameterizedTest
    @MethodSource("exercises")
    void everyExerciseKeepsTheRules(ExerciseFolder exercise) throws IOException {
        assertThat(FileRules.faultsOf(exercise)).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("exercises")
    @EnabledIfSystemProperty(named = "lab.checks", matches = "true", disabledReason = "A student's copy may differ.")
    void theStudentsFilesAreCommittedUnsolved(ExerciseFolder exercise) throws IOException {
        assertThat(FileRules.unsolvedFaultsOf(exercise)).isEmpty();
    }
}
