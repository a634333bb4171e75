package org.partitionlab.runner.internal.study;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.support.internal.Folders;

/** Starts an exercise over, and loses none of the student's work. */
public final class ExerciseReset {
    private ExerciseReset() {}

    /** Returns the file in which the work is kept, unless there was none. */
    public static Optional<Path> reset(ExerciseFolder exercise) throws IOException {
        Path answers = exercise.answers();
        byte[] stub = Files.readAllBytes(exercise.stub());
        Optional<Path> backup = Optional.empty();
        if (Files.exists(answers) && Files.mismatch(answers, exercise.stub()) >= 0) {
            backup = Optional.of(Files.copy(answers, freeBackupName(exercise)));
        }
        Files.createDirectories(requireNonNull(answers.getParent()));
        // Written, not copied, so that it is newer than anything that Maven has compiled.
        Files.write(answers, stub);
        Folders.delete(ExerciseProgress.resultsOf(exercise));
        return backup;
    }

    private static Path freeBackupName(ExerciseFolder exercise) throws IOException {
        Path folder = Files.createDirectories(exercise.folder().resolve("backup"));
        return Stream.iterate(1, number -> number + 1)
                .map(number -> folder.resolve("Answers-" + number + ".java.txt"))
                .filter(Files::notExists)
                .findFirst()
                .orElseThrow();
    }
}
