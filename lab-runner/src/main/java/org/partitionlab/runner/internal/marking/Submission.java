package org.partitionlab.runner.internal.marking;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.support.internal.LabException;

/** One student's folder, laid out in any way: a whole copy of the course, or just the files. */
public record Submission(Path folder) {
    private static final Set<String> NOT_THEIR_WORK =
            Set.of("stub", "target", "solutions", "backup", ".git", "__MACOSX");
    private static final long LARGEST = 1 << 20;

    /** One for each folder in a class's folder, in order of name. */
    public static List<Submission> allIn(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            throw new LabException("There is no directory " + folder + ".");
        }
        try (Stream<Path> entries = Files.list(folder.toAbsolutePath().normalize())) {
            List<Submission> all = entries.filter(Files::isDirectory)
                    .filter(entry -> !entry.getFileName().toString().matches("\\..*|__MACOSX"))
                    .sorted()
                    .map(Submission::new)
                    .toList();
            if (all.isEmpty()) {
                throw new LabException(
                        folder + " has no folders. Give each student's files a folder of their own in it.");
            }
            return all;
        }
    }

    public String student() {
        return folder.getFileName().toString();
    }

    /**
     * Their file for an exercise: the one in its usual place, or else the only one with its package or in its folder.
     *
     * @throws LabException if there is none, or more than one
     */
    Path answersTo(ExerciseFolder exercise) throws IOException {
        Path usual = new ExerciseFolder(folder, exercise.name())
                .folder()
                .resolve(exercise.folder().relativize(exercise.answers()));
        if (Files.isRegularFile(usual)) {
            return usual;
        }
        List<Path> found = new ArrayList<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(this::isAnswers).sorted().toList()) {
                String text = Files.size(file) > LARGEST ? "" : new String(Files.readAllBytes(file), UTF_8);
                if (text.contains("package " + exercise.packageName() + ";")
                        || folder.relativize(file).toString().contains(exercise.name())) {
                    found.add(file);
                }
            }
        }
        if (found.size() != 1) {
            throw new LabException(
                    found.isEmpty()
                            ? "missing"
                            : "several files: "
                                    + found.stream().map(folder::relativize).toList());
        }
        return found.get(0);
    }

    private boolean isAnswers(Path file) {
        return file.endsWith(ExerciseFolder.ANSWERS)
                && Files.isRegularFile(file)
                && StreamSupport.stream(folder.relativize(file).spliterator(), false)
                        .noneMatch(part -> NOT_THEIR_WORK.contains(part.toString()));
    }
}
