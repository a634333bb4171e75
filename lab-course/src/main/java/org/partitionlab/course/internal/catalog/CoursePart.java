package org.partitionlab.course.internal.catalog;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * One stretch of the way through the course. {@code list}, {@code next} and the agendas all follow these.
 *
 * @param title from its lessons' {@code :part:} line, such as "1. The core"
 * @param exercises in order of name
 * @param drills those for which its exercises are the last that are needed
 */
public record CoursePart(String title, List<ExerciseFolder> exercises, List<DrillFolder> drills) {
    /** It sorts after any number. */
    private static final String UNNAMED = "More exercises";

    /** In order of title. A drill that needs an exercise which this course lacks is in none. */
    public static List<CoursePart> all(Path root) {
        SortedMap<String, List<ExerciseFolder>> byTitle = ExerciseFolder.all(root).stream()
                .collect(Collectors.groupingBy(
                        exercise -> exercise.lesson().part().orElse(UNNAMED), TreeMap::new, Collectors.toList()));
        List<DrillFolder> later = new ArrayList<>(DrillFolder.all(root));
        Set<String> taught = new HashSet<>();
        List<CoursePart> parts = new ArrayList<>();
        byTitle.forEach((title, exercises) -> {
            exercises.forEach(exercise -> taught.add(exercise.number()));
            List<DrillFolder> drills = later.stream()
                    .filter(drill -> taught.containsAll(drill.lesson().needs()))
                    .toList();
            later.removeAll(drills);
            parts.add(new CoursePart(title, List.copyOf(exercises), drills));
        });
        return parts;
    }

    /** Every exercise, in the order in which to take them. */
    public static List<ExerciseFolder> exercisesInOrder(Path root) {
        return all(root).stream().flatMap(part -> part.exercises.stream()).toList();
    }

    public static CoursePart of(ExerciseFolder exercise) {
        return all(exercise.root()).stream()
                .filter(part -> part.exercises.contains(exercise))
                .findFirst()
                .orElseThrow();
    }

    /** Such as "Part 1. The core". */
    public String heading() {
        return title.equals(UNNAMED) ? title : "Part " + title;
    }

    /** What to do after its last exercise; empty if it has no drills. */
    public String drillAdvice() {
        List<String> numbers =
                drills.stream().map(drill -> Integer.toString(drill.number())).toList();
        return switch (numbers.size()) {
            case 0 -> "";
            case 1 -> "After this part, take ./lab drill " + numbers.get(0) + ".";
            default -> "After this part, take drills " + String.join(", ", numbers) + ". ./lab drill starts one.";
        };
    }
}
