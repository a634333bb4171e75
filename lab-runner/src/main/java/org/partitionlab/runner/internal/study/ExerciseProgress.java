package org.partitionlab.runner.internal.study;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.partitionlab.course.internal.catalog.CourseFolder;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.course.internal.record.RunRecord;
import org.partitionlab.course.internal.record.Section;
import org.partitionlab.support.internal.LabException;

/**
 * How far a student is with one exercise, by its last run, whether under Maven or {@code ./lab}.
 *
 * @param exercise which one
 * @param outcomes by task, for those that the last run had
 * @param stale whether the answers have changed since
 */
public record ExerciseProgress(ExerciseFolder exercise, Map<Integer, Outcome> outcomes, boolean stale) {

    static Path resultsOf(ExerciseFolder exercise) {
        return exercise.folder().resolve(ExerciseFolder.RESULTS);
    }

    public static ExerciseProgress of(ExerciseFolder exercise) {
        Path file = resultsOf(exercise).resolve(RunRecord.FILE_NAME);
        if (!Files.exists(file)) {
            return new ExerciseProgress(exercise, Map.of(), false);
        }
        try {
            boolean stale = !Files.exists(exercise.answers())
                    || Files.getLastModifiedTime(exercise.answers()).compareTo(Files.getLastModifiedTime(file)) > 0;
            return new ExerciseProgress(
                    exercise,
                    RunRecord.read(file).tasks().stream()
                            .collect(Collectors.toMap(
                                    Section::number, task -> task.verdict().outcome())),
                    stale);
        } catch (IOException | LabException e) {
            throw new LabException(e.getMessage() + " ./lab run " + exercise.name() + " writes it anew.", e);
        }
    }

    /** The named exercise, or else the first that is unfinished; none if the whole course is done. */
    public static Optional<ExerciseFolder> current(CourseFolder course, @Nullable String name) {
        return name == null ? firstUnfinished(course) : Optional.of(course.exercise(name));
    }

    public static Optional<ExerciseFolder> firstUnfinished(CourseFolder course) {
        return firstUnfinished(course.exercises());
    }

    /** The next unfinished exercise; after the last, any earlier one. */
    static Optional<ExerciseFolder> nextAfter(CourseFolder course, ExerciseFolder done) {
        List<ExerciseFolder> all = new ArrayList<>(course.exercises());
        Collections.rotate(all, -all.indexOf(done) - 1);
        return firstUnfinished(all);
    }

    private static Optional<ExerciseFolder> firstUnfinished(List<ExerciseFolder> exercises) {
        return exercises.stream().filter(exercise -> !of(exercise).finished()).findFirst();
    }

    public Optional<Integer> firstOpenTask() {
        return exercise.lesson().tasks().keySet().stream()
                .filter(task -> outcomes.get(task) != Outcome.DONE)
                .findFirst();
    }

    public boolean finished() {
        return !stale && firstOpenTask().isEmpty();
    }
}
