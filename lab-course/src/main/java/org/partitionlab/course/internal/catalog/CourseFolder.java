package org.partitionlab.course.internal.catalog;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.partitionlab.support.internal.LabException;

/**
 * A checkout, or a student's copy of it.
 *
 * @param root the folder that holds {@code exercises}
 */
public record CourseFolder(Path root) {
    public CourseFolder {
        root = root.toAbsolutePath().normalize();
        if (!Files.isDirectory(root.resolve("exercises"))) {
            throw new LabException("This command needs the course, and " + root + " has no exercises folder."
                    + " Go into your copy of the course, or write one with: lab init DIR");
        }
    }

    /** This course, for a command that keeps results in it. */
    public CourseFolder writable() {
        if (!Files.isWritable(root)) {
            throw new LabException("This command keeps your work in the course, and you cannot write to " + root
                    + ". Write a copy of your own with: lab init DIR");
        }
        return this;
    }

    public boolean hasSolutions() {
        return Files.isDirectory(root.resolve("solutions"));
    }

    /** This course, for a command that cannot do without its solutions. */
    public CourseFolder withSolutions() {
        if (!hasSolutions()) {
            throw new LabException(
                    "This command needs the solutions, which a student's copy of the course does not have.");
        }
        return this;
    }

    public List<ExerciseFolder> exercises() {
        return ExerciseFolder.all(root);
    }

    /** The exercises with these names, in the course's order; all of them if none is named. */
    public List<ExerciseFolder> exercises(List<String> names) {
        List<ExerciseFolder> named = names.stream().map(this::exercise).toList();
        return exercises().stream()
                .filter(exercise -> named.isEmpty() || named.contains(exercise))
                .toList();
    }

    public ExerciseFolder exercise(String name) {
        return ExerciseFolder.named(root, name);
    }
}
