package org.partitionlab.course.internal.catalog;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * An answer that takes another route than the solution, and must be DONE as well:
 * {@code solutions/NN-name/right/TASK-name.java}.
 */
public record RightAnswer(Path file, int task) {
    public static List<RightAnswer> of(ExerciseFolder exercise) throws IOException {
        List<RightAnswer> all = new ArrayList<>();
        WrongAnswer.tasksOfFilesIn(exercise.solutionFolder().resolve("right"))
                .forEach((file, task) -> all.add(new RightAnswer(file, task)));
        return all;
    }
}
