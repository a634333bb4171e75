package org.partitionlab.runner.internal.study;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.support.internal.JsonFormat;
import org.partitionlab.support.internal.LabException;

/**
 * What a person has reached with {@code ./lab try}.
 * It lies in the exercise's folder, so {@code mvn clean} leaves it.
 *
 * @param format the version of this file format
 * @param tasks each task's outcome, by number. DONE is never taken back.
 */
public record HandProgress(int format, Map<Integer, Outcome> tasks) {
    private static final int FORMAT = 1;
    private static final JsonFormat<HandProgress> JSON =
            new JsonFormat<>("a record of progress", FORMAT, HandProgress.class);

    static Path fileOf(ExerciseFolder exercise) {
        return exercise.folder().resolve(".progress.json");
    }

    static Map<Integer, Outcome> of(ExerciseFolder exercise) {
        try {
            return Files.exists(fileOf(exercise)) ? JSON.read(fileOf(exercise)).tasks() : Map.of();
        } catch (IOException | LabException e) {
            throw new LabException(e.getMessage() + " Delete that file to go on without it.", e);
        }
    }

    public static void note(ExerciseFolder exercise, int task, Outcome outcome) throws IOException {
        Map<Integer, Outcome> tasks = new TreeMap<>(of(exercise));
        tasks.merge(task, outcome, (was, now) -> was == Outcome.DONE ? was : now);
        JSON.write(fileOf(exercise), new HandProgress(FORMAT, tasks));
    }
}
