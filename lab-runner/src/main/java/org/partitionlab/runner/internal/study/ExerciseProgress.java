package org.partitionlab.runner.internal.study;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.partitionlab.course.internal.catalog.CourseFolder;
import org.partitionlab.course.internal.catalog.CoursePart;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.progress.AnswersVersion;
import org.partitionlab.course.internal.progress.Progress;
import org.partitionlab.course.internal.progress.ProgressFile;
import org.partitionlab.course.internal.record.Outcome;

/**
 * How far a student is with one exercise.
 *
 * @param exercise which one
 * @param kept all that is known of it
 * @param answers the version of the student's files now
 */
public record ExerciseProgress(ExerciseFolder exercise, Progress kept, String answers) {

    public static ExerciseProgress of(ExerciseFolder exercise) {
        try {
            return new ExerciseProgress(exercise, ProgressFile.read(exercise), AnswersVersion.of(exercise));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** What to work on: the named exercise, or else the first that is unfinished; none if the whole course is done. */
    public static Optional<ExerciseFolder> current(CourseFolder course, @Nullable String name) {
        return name == null
                ? firstUnfinished(course.writable())
                : Optional.of(course.writable().exercise(name));
    }

    public static Optional<ExerciseFolder> firstUnfinished(CourseFolder course) {
        return firstUnfinished(CoursePart.exercisesInOrder(course.root()));
    }

    /** The next unfinished exercise; after the last, any earlier one. */
    static Optional<ExerciseFolder> nextAfter(CourseFolder course, ExerciseFolder done) {
        List<ExerciseFolder> all = new ArrayList<>(CoursePart.exercisesInOrder(course.root()));
        Collections.rotate(all, -all.indexOf(done) - 1);
        return firstUnfinished(all);
    }

    private static Optional<ExerciseFolder> firstUnfinished(List<ExerciseFolder> exercises) {
        return exercises.stream().filter(exercise -> !of(exercise).finished()).findFirst();
    }

    /** The tasks that are not DONE. Those that were, before the last edit, come last: the edit was for another. */
    public List<Integer> openTasks() {
        return exercise.lesson().tasks().keySet().stream()
                .filter(task -> !isDone(task))
                .sorted(Comparator.comparing(task -> outdated(task) == Outcome.DONE))
                .toList();
    }

    public Optional<Integer> firstOpenTask() {
        return openTasks().stream().findFirst();
    }

    public boolean finished() {
        return openTasks().isEmpty();
    }

    boolean isDone(int task) {
        return byHand(task) == Outcome.DONE || inFiles(task) == Outcome.DONE;
    }

    @Nullable
    Outcome byHand(int task) {
        return kept.byHand().get(task);
    }

    /** The result of the files as they are now. */
    public @Nullable Outcome inFiles(int task) {
        Progress.Result result = kept.inFiles().get(task);
        return result != null && result.answers().equals(answers) ? result.outcome() : null;
    }

    /** The last result, if the files have changed since. */
    @Nullable
    Outcome outdated(int task) {
        Progress.Result result = kept.inFiles().get(task);
        return result != null && !result.answers().equals(answers) ? result.outcome() : null;
    }
}
