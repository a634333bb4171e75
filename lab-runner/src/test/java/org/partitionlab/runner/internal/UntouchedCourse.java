package org.partitionlab.runner.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.partitionlab.course.internal.catalog.DrillFolder;
import org.partitionlab.course.internal.catalog.ExerciseFolder;

/** The exercises and drills as a student gets them, whatever has been solved in this checkout. */
public final class UntouchedCourse {
    private UntouchedCourse() {}

    public static void writeTo(Path folder) throws IOException {
        for (var file : DrillFolder.handedOut(Course.ROOT).entrySet()) {
            Files.createDirectories(folder.resolve(file.getKey()).getParent());
            Files.writeString(folder.resolve(file.getKey()), file.getValue());
        }
        for (ExerciseFolder exercise : Course.exercises()) {
            for (Path file : exercise.testSources()) {
                copy(file, folder.resolve(Course.ROOT.relativize(file)));
            }
            var own = new ExerciseFolder(folder, exercise.name());
            copy(exercise.lessonFile(), own.lessonFile());
            copy(exercise.stub(), own.stub());
            copy(exercise.stub(), own.answers());
            copy(exercise.shellStub(), own.shellStub());
            copy(exercise.shellStub(), own.shellAnswers());
        }
    }

    private static void copy(Path from, Path to) throws IOException {
        Files.createDirectories(to.getParent());
        Files.copy(from, to);
    }
}
