package org.partitionlab.cli.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.partitionlab.course.internal.ExerciseFolder;
import org.partitionlab.course.internal.Outcome;
import org.partitionlab.course.internal.RunRecord;
import org.partitionlab.course.internal.Section;
import org.partitionlab.layout.internal.LabException;

/**
 * How far a student is with one exercise, by its last run, whether under Maven or {@code ./lab}.
 *
 * @param exercise which one
 * @param outcomes by task, for those that the last run had
 * @param stale whether the answers have changed since
 */
record Standing(ExerciseFolder exercise, Map<Integer, Outcome> outcomes, boolean stale) {

    static Path resultsOf(ExerciseFolder exercise) {
        return exercise.folder().resolve("target/lab");
    }

    static Standing of(ExerciseFolder exercise) {
        Path file = resultsOf(exercise).resolve(RunRecord.FILE_NAME);
        if (!Files.exists(file)) {
            return new Standing(exercise, Map.of(), false);
        }
        try {
            boolean stale = !Files.exists(exercise.answers())
                    || Files.getLastModifiedTime(exercise.answers()).compareTo(Files.getLastModifiedTime(file)) > 0;
            return new Standing(
                    exercise,
                    RunRecord.read(file).tasks().stream()
                            .collect(Collectors.toMap(
                                    Section::number, task -> task.verdict().outcome())),
                    stale);
        } catch (IOException e) {
            throw new LabException(e.getMessage() + " ./lab run " + exercise.name() + " writes it anew.", e);
        }
    }

    /** The named exercise, or else the first that is unfinished; none if the whole course is done. */
    static Optional<ExerciseFolder> current(@Nullable String name) {
        Path root = LabCommand.root();
        return name != null
                ? Optional.of(ExerciseFolder.named(root, name))
                : ExerciseFolder.all(root).stream()
                        .filter(exercise -> !of(exercise).finished())
                        .findFirst();
    }

    Optional<Integer> firstOpenTask() {
        return exercise.lesson().tasks().keySet().stream()
                .filter(task -> outcomes.get(task) != Outcome.DONE)
                .findFirst();
    }

    boolean finished() {
        return !stale && firstOpenTask().isEmpty();
    }
}
