package org.partitionlab.matrix.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.partitionlab.cluster.internal.release.KafkaRelease;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.record.RunRecord;

/**
 * Holds the default release to the baseline. lab-runner's tests have run the whole course on it earlier in the same
 * build, so their records stand in for a run of the matrix.
 */
class RecordedSolutionsIT {
    private static final Path ROOT = Path.of("").toAbsolutePath().getParent();

    static List<ExerciseFolder> exercises() {
        return ExerciseFolder.all(ROOT);
    }

    @ParameterizedTest
    @MethodSource("exercises")
    void whatTheWalkthroughObservedIsAsInTheBaseline(ExerciseFolder exercise) throws IOException {
        Path file = ROOT.resolve("lab-runner/target/course-check/" + exercise.name() + "/solution/run.json");
        assertThat(file)
                .as("The record that lab-runner's tests of the solutions leave")
                .exists();
        RunRecord run = RunRecord.read(file);
        ReleaseRun recorded = new ReleaseRun(
                run.kafkaVersion(), null, List.of(new Scenario(exercise.name(), null, run.observations(), 0)));

        assertThat(run.kafkaVersion()).isEqualTo(KafkaRelease.own().version());
        assertThat(Baseline.read(ROOT.resolve("config/kafka-baseline.json")).driftOf(recorded))
                .as("Drift. If it is right, run ./lab matrix --exercise %s --accept", exercise.name())
                .isEmpty();
    }
}
