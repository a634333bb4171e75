package org.partitionlab.runner.internal.byhand;

import java.util.Collections;
import java.util.Optional;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.record.Section;
import org.partitionlab.runner.internal.study.ExerciseProgress;
import org.partitionlab.support.internal.LabException;

/**
 * A task of the course, or a walkthrough.
 *
 * @param number the task's, or {@link Section#WALKTHROUGH}
 */
public record Place(ExerciseFolder exercise, int number) {
    /** With no {@code task}, the first that is not DONE. */
    public static Place task(ExerciseFolder exercise, @Nullable Integer task) {
        SortedMap<Integer, String> tasks = exercise.lesson().tasks();
        if (task != null && !tasks.containsKey(task)) {
            throw new LabException(
                    exercise.name() + " has the tasks " + tasks.keySet() + ", and no task " + task + ".");
        }
        return new Place(
                exercise,
                task != null
                        ? task
                        : ExerciseProgress.of(exercise)
                                .firstOpenTask()
                                .orElseGet(() -> Collections.min(tasks.keySet())));
    }

    public static Place walkthrough(ExerciseFolder exercise) {
        return new Place(exercise, Section.WALKTHROUGH);
    }

    boolean isWalkthrough() {
        return number == Section.WALKTHROUGH;
    }

    String title() {
        return exercise.lesson().tasks().getOrDefault(number, "Walkthrough");
    }

    String prompt() {
        return exercise.name() + (isWalkthrough() ? " walkthrough" : " task " + number);
    }

    /** None at the end of the course. */
    Optional<Place> next() {
        return exercise.lesson().tasks().tailMap(number + 1).keySet().stream()
                .findFirst()
                .map(task -> new Place(exercise, task))
                .or(() -> exercise.next()
                        .map(following ->
                                new Place(following, following.lesson().tasks().firstKey())));
    }
}
