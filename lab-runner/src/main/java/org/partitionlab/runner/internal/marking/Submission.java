package org.partitionlab.runner.internal.marking;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.support.internal.LabException;

/** One student's folder, laid out in any way: a whole copy of the course, or just the files. */
public record Submission(Path folder) {
    private static final Set<String> NOT_THEIR_WORK =
            Set.of("stub", "target", "solutions", "backup", ".git", "__MACOSX");
    private static final long LARGEST = 1 << 20;
    private static final Pattern FUNCTION = Pattern.compile("(?m)^[\\h\\uFEFF]*(?:function\\h+)?(\\w+)\\h*[({]");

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
     * @throws LabException if there is more than one
     */
    Optional<Path> answersTo(ExerciseFolder exercise) throws IOException {
        Path usual = new ExerciseFolder(folder, exercise.name())
                .folder()
                .resolve(exercise.folder().relativize(exercise.answers()));
        if (Files.isRegularFile(usual)) {
            return Optional.of(usual);
        }
        List<Path> found = new ArrayList<>();
        for (Path file : named(ExerciseFolder.ANSWERS)) {
            if (textOf(file).contains("package " + exercise.packageName() + ";") || liesUnder(exercise, file)) {
                found.add(file);
            }
        }
        return only(found);
    }

    /**
     * Their {@code answers.sh}: the one in its usual place, or else the only one in the exercise's folder, or else the
     * one with the most of the exercise's functions.
     *
     * @throws LabException if there is more than one
     */
    Optional<Path> scriptFor(ExerciseFolder exercise) throws IOException {
        Path usual = new ExerciseFolder(folder, exercise.name()).shellAnswers();
        if (Files.isRegularFile(usual)) {
            return Optional.of(usual);
        }
        List<Path> scripts = named(ExerciseFolder.SHELL_ANSWERS);
        List<Path> inItsFolder =
                scripts.stream().filter(file -> liesUnder(exercise, file)).toList();
        if (!inItsFolder.isEmpty() || Files.notExists(exercise.shellStub())) {
            return only(inItsFolder);
        }
        Set<String> wanted = functionsIn(exercise.shellStub());
        List<ExerciseFolder> course = ExerciseFolder.all(exercise.root());
        TreeMap<Long, List<Path>> byFunctions = new TreeMap<>(Map.of(0L, List.of()));
        for (Path file : scripts) {
            long functions = functionsIn(file).stream().filter(wanted::contains).count();
            if (functions > 0 && course.stream().noneMatch(other -> liesUnder(other, file))) {
                byFunctions
                        .computeIfAbsent(functions, count -> new ArrayList<>())
                        .add(file);
            }
        }
        return only(byFunctions.lastEntry().getValue());
    }

    private static Set<String> functionsIn(Path script) throws IOException {
        return FUNCTION.matcher(textOf(script))
                .results()
                .map(found -> found.group(1))
                .collect(Collectors.toSet());
    }

    private static String textOf(Path file) throws IOException {
        return Files.size(file) > LARGEST ? "" : new String(Files.readAllBytes(file), UTF_8);
    }

    private boolean liesUnder(ExerciseFolder exercise, Path file) {
        return folder.relativize(file).toString().contains(exercise.name());
    }

    private Optional<Path> only(List<Path> found) {
        if (found.size() > 1) {
            throw new LabException(
                    "several files: " + found.stream().map(folder::relativize).toList());
        }
        return found.stream().findFirst();
    }

    private List<Path> named(String name) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> isAnswers(file, name)).sorted().toList();
        }
    }

    private boolean isAnswers(Path file, String name) {
        return file.endsWith(name)
                && Files.isRegularFile(file)
                && StreamSupport.stream(folder.relativize(file).spliterator(), false)
                        .noneMatch(part -> NOT_THEIR_WORK.contains(part.toString()));
    }
}
