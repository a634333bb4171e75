package org.partitionlab.course.internal.catalog;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Spelling;

/**
 * Where one exercise keeps its files. The course is these folders, in order of name.
 *
 * @param root the course's root, which holds {@code exercises}
 * @param name the folder's name, such as {@code 03-alter}
 * @param drill whether it is a drill: one task, with no lesson before it
 */
public record ExerciseFolder(Path root, String name, boolean drill) {
    public static final String DRILLS = "drills";

    /** Under {@link #DRILLS}: what all drills are written with. */
    private static final String SHARED = "shared";

    public static final String ANSWERS = "Answers.java";
    public static final String SHELL_ANSWERS = "answers.sh";

    /** Where, in a Maven module, the record and the logs of its last run are. */
    public static final String RESULTS = "target/lab";

    public ExerciseFolder(Path root, String name) {
        this(root, name, false);
    }

    /** In order of name. */
    public static List<ExerciseFolder> drills(Path root) {
        return Stream.of(requireNonNullElse(root.resolve(DRILLS).toFile().list(), new String[0]))
                .sorted()
                .map(name -> new ExerciseFolder(root, name, true))
                .filter(drill -> Files.isRegularFile(drill.lessonFile()))
                .toList();
    }

    public static List<ExerciseFolder> all(Path root) {
        try (Stream<Path> folders = Files.list(root.resolve("exercises"))) {
            return folders.filter(folder -> Files.isDirectory(folder.resolve("src")))
                    .map(folder -> folder.getFileName().toString())
                    .filter(name -> name.matches("\\d\\d-.+"))
                    .sorted()
                    .map(name -> new ExerciseFolder(root, name))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot list the exercises in " + root + ": " + e, e);
        }
    }

    /**
     * The exercise that a person means by {@code 3}, {@code 03}, {@code alter} or {@code 03-alter}.
     *
     * @throws LabException if there is none, with the names that there are
     */
    public static ExerciseFolder named(Path root, String given) {
        String wanted = given.replaceFirst("^(\\./)?(exercises|solutions)/", "").replaceFirst("/$", "");
        List<ExerciseFolder> all = all(root);
        for (ExerciseFolder exercise : all) {
            String number = exercise.name.substring(0, 2);
            if (List.of(exercise.name, number, number.replaceFirst("^0", ""), exercise.name.substring(3))
                    .contains(wanted)) {
                return exercise;
            }
        }
        List<String> names = all.stream().map(ExerciseFolder::name).toList();
        String guess = Spelling.didYouMean(wanted, names);
        throw new LabException(
                "There is no exercise " + given + "." + guess + " The exercises are " + String.join(", ", names) + ".");
    }

    public Path folder() {
        return root.resolve(drill ? DRILLS : "exercises").resolve(name);
    }

    public Path solutionFolder() {
        return root.resolve("solutions").resolve(name);
    }

    public Path lessonFile() {
        return folder().resolve("README.adoc");
    }

    public Lesson lesson() {
        return Lesson.read(lessonFile());
    }

    /** Where the record and the logs of the student's last run are. */
    public Path results() {
        return folder().resolve(RESULTS);
    }

    public Path answerSources() {
        return folder().resolve("src/main/java");
    }

    /** The student's file. */
    public Path answers() {
        return answerSources().resolve(answersInPackage());
    }

    public Path solution() {
        return solutionFolder().resolve("src/main/java").resolve(answersInPackage());
    }

    /** The untouched copy of the student's file. */
    public Path stub() {
        return (drill ? folder().resolveSibling(SHARED) : folder().resolve("stub")).resolve(ANSWERS);
    }

    /** The student's answers in bash. */
    public Path shellAnswers() {
        return folder().resolve(SHELL_ANSWERS);
    }

    public Path shellSolution() {
        return solutionFolder().resolve(SHELL_ANSWERS);
    }

    /** An exercise that has none can be answered only in Java. */
    public Path shellStub() {
        return stub().resolveSibling(SHELL_ANSWERS);
    }

    /** Whether this is an {@code answers.sh} that may hold an answer. */
    public boolean isEditedScript(Path file) {
        try {
            return Files.isRegularFile(file)
                    && (Files.notExists(shellStub()) || Files.mismatch(file, shellStub()) >= 0);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + file + ": " + e, e);
        }
    }

    public List<Path> testSources() {
        return (drill ? Stream.of(folder(), folder().resolveSibling(SHARED)) : Stream.of(tests()))
                .flatMap(folder -> sourcesIn(folder).stream())
                .filter(file -> !file.equals(stub()))
                .toList();
    }

    private List<Path> sourcesIn(Path folder) {
        try (Stream<Path> files = Files.walk(folder, drill ? 1 : Integer.MAX_VALUE)) {
            return files.filter(file -> file.toString().endsWith(".java"))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot list the tests of " + name + ": " + e, e);
        }
    }

    /** The source that holds the walkthrough and the tasks. */
    public Path testClass() {
        List<Path> sources = testSources();
        return sources.stream()
                .filter(file -> file.toString().endsWith("Test.java"))
                .findFirst()
                .orElseGet(() -> sources.get(0));
    }

    /** The package of the tests and of {@code Answers}. */
    public String packageName() {
        return requireNonNull(answersInPackage().getParent()).toString().replace(File.separatorChar, '.');
    }

    public Optional<ExerciseFolder> next() {
        return all(root).stream()
                .filter(other -> other.name.compareTo(name) > 0)
                .findFirst();
    }

    /** A path as someone in the course's root would type it. */
    public String display(Path path) {
        Path absolute = path.toAbsolutePath().normalize();
        return absolute.startsWith(root) ? root.relativize(absolute).toString() : absolute.toString();
    }

    private Path tests() {
        return folder().resolve("src/test/java");
    }

    // Taken from the tests, since the student's file may be missing or misplaced.
    private Path answersInPackage() {
        if (drill) {
            return Path.of("org", "partitionlab", DRILLS, ANSWERS);
        }
        List<Path> sources = testSources();
        if (sources.isEmpty()) {
            throw new IllegalStateException(name + " has no tests under " + tests() + ".");
        }
        return tests().relativize(sources.get(0)).resolveSibling(ANSWERS);
    }
}
