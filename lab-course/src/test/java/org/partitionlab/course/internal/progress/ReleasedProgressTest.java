package org.partitionlab.course.internal.progress;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.course.internal.record.RunRecord;

class ReleasedProgressTest {
    private static final Path RELEASED = Path.of("../config/released/formats/eb953b6");

    @Test
    void theWorkByHandAndTheLastRunOfAReleasedExerciseAreBothKept(@TempDir Path root) throws IOException {
        ExerciseFolder exercise = new ExerciseFolder(root, "03-alter");
        Files.createFile(Files.createDirectories(exercise.folder().resolve("src/test/java/alter"))
                .resolve("AlterTest.java"));
        Files.copy(RELEASED.resolve("progress.json"), exercise.folder().resolve(ProgressFile.NAME));
        Path run = Files.createDirectories(exercise.results()).resolve(RunRecord.FILE_NAME);
        Files.copy(RELEASED.resolve("run.json"), run);

        ProgressFile.keepLastRun(exercise);
        Files.delete(run);

        Progress progress = ProgressFile.read(exercise);
        assertThat(progress.byHand()).isEqualTo(Map.of(1, Outcome.WRONG, 2, Outcome.WRONG));
        assertThat(progress.inFiles().values())
                .extracting(Progress.Result::outcome)
                .containsExactly(Outcome.DONE, Outcome.DONE, Outcome.WRONG);
    }
}
