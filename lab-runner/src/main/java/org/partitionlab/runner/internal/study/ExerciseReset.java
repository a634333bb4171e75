package org.partitionlab.runner.internal.study;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.progress.AnswersVersion;
import org.partitionlab.course.internal.progress.ProgressFile;
import org.partitionlab.support.internal.Folders;

/** Starts an exercise over, and loses none of the student's work. */
public final class ExerciseReset {
    private ExerciseReset() {}

    /** Returns the files in which the work is kept. */
    public static List<Path> reset(ExerciseFolder exercise) throws IOException {
        List<Path> backups = new ArrayList<>();
        restore(exercise, exercise.answers(), exercise.stub()).ifPresent(backups::add);
        if (Files.exists(exercise.shellStub())) {
            restore(exercise, exercise.shellAnswers(), exercise.shellStub()).ifPresent(backups::add);
        }
        Folders.delete(exercise.results());
        Files.deleteIfExists(exercise.folder().resolve(ProgressFile.NAME));
        return backups;
    }

    /** Java files that the student has added. A reset leaves them, and Maven still compiles them. */
    public static List<Path> addedFiles(ExerciseFolder exercise) throws IOException {
        List<Path> added = new ArrayList<>(AnswersVersion.files(exercise));
        added.removeAll(List.of(exercise.answers(), exercise.shellAnswers()));
        return added;
    }

    private static Optional<Path> restore(ExerciseFolder exercise, Path answers, Path stub) throws IOException {
        byte[] untouched = Files.readAllBytes(stub);
        Optional<Path> backup = Optional.empty();
        if (Files.exists(answers) && Files.mismatch(answers, stub) >= 0) {
            backup = Optional.of(Files.copy(
                    answers, freeBackupName(exercise, answers.getFileName().toString())));
        }
        Files.createDirectories(requireNonNull(answers.getParent()));
        // Written, not copied, so that it is newer than anything that Maven has compiled.
        Files.write(answers, untouched);
        return backup;
    }

    private static Path freeBackupName(ExerciseFolder exercise, String name) throws IOException {
        Path folder = Files.createDirectories(exercise.folder().resolve("backup"));
        return Stream.iterate(1, number -> number + 1)
                .map(number -> folder.resolve(name.replace(".", "-" + number + ".") + ".txt"))
                .filter(Files::notExists)
                .findFirst()
                .orElseThrow();
    }
}
