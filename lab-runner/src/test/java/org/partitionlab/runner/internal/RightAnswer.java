package org.partitionlab.runner.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.partitionlab.course.internal.catalog.ExerciseFolder;

/**
 * An answer that takes another route than the solution, and must be DONE as well: {@code
 * solutions/NN-name/right/TASK-name.java}.
 */
record RightAnswer(Path file, int task, String name) {

    static List<RightAnswer> of(ExerciseFolder exercise) throws IOException {
        try (Stream<Path> files = Files.list(exercise.solutionFolder().resolve("right"))) {
            return files.filter(file -> file.toString().endsWith(".java"))
                    .sorted()
                    .map(RightAnswer::in)
                    .toList();
        }
    }

    private static RightAnswer in(Path file) {
        String name = file.getFileName().toString().replaceFirst("\\.java$", "");
        return new RightAnswer(file, Integer.parseInt(name.replaceFirst("-.*", "")), name);
    }
}
