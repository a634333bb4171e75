package org.partitionlab.runner.internal.byhand;

import java.util.Collections;
import java.util.Optional;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import org.partitionlab.course.internal.RunParameters;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.record.Section;
import org.partitionlab.runner.internal.study.Drills;
import org.partitionlab.runner.internal.study.ExerciseProgress;
import org.partitionlab.support.internal.LabException;

/**
 * A task of the course, a walkthrough or a drill.
 *
 * @param number the task's, or {@link Section#WALKTHROUGH}
 * @param seed what its set-up is drawn from, also when it is set up again
 */
public record Place(ExerciseFolder exercise, int number, long seed) {
    Place(ExerciseFolder exercise, int number) {
        this(exercise, number, RunParameters.freshSeed());
    }

    public static Place drill(ExerciseFolder drill, long seed) {
        return new Place(drill, Drills.TASK, seed);
    }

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

    /** A task's own, or a drill's among the drills. */
    int shownNumber() {
        return exercise.drill() ? new Drills(exercise.root()).numberOf(exercise) : number;
    }

    String title() {
        return exercise.lesson().tasks().getOrDefault(number, "Walkthrough");
    }

    /** A drill's name would give its cause away. */
    String prompt() {
        if (exercise.drill()) {
            return "drill " + shownNumber();
        }
        return exercise.name() + (isWalkthrough() ? " walkthrough" : " task " + number);
    }

    /** None at the end of the course. */
    Optional<Place> next() {
        if (exercise.drill()) {
            return new Drills(exercise.root()).unsolvedOtherThan(exercise).map(drill -> new Place(drill, Drills.TASK));
        }
        return exercise.lesson().tasks().tailMap(number + 1).keySet().stream()
                .findFirst()
                .map(task -> new Place(exercise, task))
                .or(() -> exercise.next()
                        .map(following ->
                                new Place(following, following.lesson().tasks().firstKey())));
    }
}
