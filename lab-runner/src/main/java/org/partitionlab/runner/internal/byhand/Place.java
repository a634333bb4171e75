package org.partitionlab.runner.internal.byhand;

import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import org.partitionlab.course.internal.answers.Person;
import org.partitionlab.course.internal.catalog.CoursePart;
import org.partitionlab.course.internal.catalog.CourseUnit;
import org.partitionlab.course.internal.catalog.DrillFolder;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.catalog.Lesson;
import org.partitionlab.course.internal.engine.RunConfig;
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
public record Place(CourseUnit exercise, int number, long seed) {

    Place(CourseUnit exercise, int number) {
        this(exercise, number, RunConfig.Conditions.freshSeed());
    }

    public static Place drill(DrillFolder drill, long seed) {
        return new Place(drill, DrillFolder.TASK, seed);
    }

    /** With no {@code task}, the first that is not DONE. */
    public static Place task(ExerciseFolder exercise, @Nullable Integer task) {
        SortedMap<Integer, String> tasks = exercise.lesson().tasks();
        if (task != null && !tasks.containsKey(task)) {
            throw new LabException(exercise.lesson()
                    .leftOut()
                    .getOrDefault(
                            task,
                            exercise.name() + " has the tasks " + tasks.keySet() + ", and no task " + task + "."));
        }
        Optional<Integer> wanted =
                task != null ? Optional.of(task) : ExerciseProgress.of(exercise).firstOpenTask();
        return new Place(exercise, wanted.orElseGet(() -> Collections.min(tasks.keySet())));
    }

    public static Place walkthrough(ExerciseFolder exercise) {
        return new Place(exercise, Section.WALKTHROUGH);
    }

    boolean isDrill() {
        return exercise instanceof DrillFolder;
    }

    boolean isWalkthrough() {
        return number == Section.WALKTHROUGH;
    }

    /** A task's own, or a drill's among the drills. */
    int shownNumber() {
        return exercise instanceof DrillFolder drill ? drill.number() : number;
    }

    /** Without what is about the answer files. */
    Lesson lesson() {
        return Lesson.readByHand(exercise.lessonFile());
    }

    String title() {
        return exercise.lesson().tasks().getOrDefault(number, "Walkthrough");
    }

    /** For the top of a page. */
    String headline() {
        return isDrill()
                ? "Drill " + shownNumber()
                : exercise.name() + (isWalkthrough() ? ": walkthrough" : ", task " + number + ": " + title());
    }

    /** A drill's name would give its cause away. */
    String prompt() {
        if (isDrill()) {
            return "drill " + shownNumber();
        }
        return exercise.name() + (isWalkthrough() ? " walkthrough" : " task " + number);
    }

    /** For its log. A verdict can name it, and a drill's own folder would give the cause away. */
    private Path output() {
        return isDrill()
                ? exercise.root().resolve("target/drill-" + shownNumber())
                : exercise.folder().resolve("target/try");
    }

    RunConfig config(Person person) {
        var conditions = RunConfig.Conditions.usual(seed);
        return new RunConfig(exercise, new RunConfig.ByHand(person), conditions, output(), new RunConfig.Host() {});
    }

    /** What to type to come back here. */
    String comeBack() {
        return "next " + Integer.parseInt(exercise.name().substring(0, 2)) + " " + number;
    }

    /** The next task or drill that is not DONE; after the last, an earlier one. A walkthrough leads to its exercise. */
    Optional<Place> next() {
        if (exercise instanceof DrillFolder present) {
            return new Drills(exercise.root())
                    .unsolvedOtherThan(present)
                    .map(drill -> new Place(drill, DrillFolder.TASK));
        }
        if (isWalkthrough() && exercise instanceof ExerciseFolder own) {
            return Optional.of(task(own, null));
        }
        List<ExerciseFolder> course = CoursePart.exercisesInOrder(exercise.root());
        List<String> names = course.stream().map(ExerciseFolder::name).toList();
        Comparator<Place> order = Comparator.comparingInt((Place place) -> names.indexOf(place.exercise.name()))
                .thenComparingInt(Place::number);
        List<Place> open = course.stream()
                .flatMap(folder ->
                        ExerciseProgress.of(folder).openTasks().stream().map(task -> new Place(folder, task)))
                .filter(place -> order.compare(place, this) != 0)
                .toList();
        return open.stream()
                .filter(place -> order.compare(place, this) > 0)
                .findFirst()
                .or(() -> open.stream().findFirst());
    }

    /** What to do before going on, if this has completed a part of the course. */
    String adviceAtTheEndOfAPart() {
        return Optional.of(exercise)
                .filter(ExerciseFolder.class::isInstance)
                .map(own -> CoursePart.of((ExerciseFolder) own))
                .filter(part -> !part.drills().isEmpty()
                        && part.exercises().stream()
                                .allMatch(one -> ExerciseProgress.of(one).openTasks().stream()
                                        .allMatch(task -> one.equals(exercise) && task == number)))
                .map(part -> part.heading() + " is DONE. Type exit to leave. " + part.drillAdvice() + "\n")
                .orElse("");
    }

    /** What these words name: an exercise and perhaps its task, or a drill if this is one. */
    Place named(List<String> words) {
        if (isDrill()) {
            if (words.size() != 1) {
                throw new LabException("give one drill, as in: next 3");
            }
            return new Place(new Drills(exercise.root()).named(words.get(0)), DrillFolder.TASK);
        }
        if (words.size() > 2 || (words.size() == 2 && !words.get(1).matches("\\d{1,2}"))) {
            throw new LabException("give an exercise and the number of its task, as in: next 3 2");
        }
        return task(
                ExerciseFolder.named(exercise.root(), words.get(0)),
                words.size() == 1 ? null : Integer.valueOf(words.get(1)));
    }
}
