package org.partitionlab.course.internal.catalog;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Stream;
import org.partitionlab.support.internal.Folders;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Spelling;

/**
 * Where one exercise keeps its files. The course is these folders, in the order of their {@link CoursePart}s.
 *
 * @param root the course's root, which holds {@code exercises}
 * @param name the folder's name, such as {@code 03-alter}
 */
public record ExerciseFolder(Path root, String name) implements CourseUnit {
    /** Where, in a Maven module, the record and the logs of its last run are. */
    public static final String RESULTS = "target/lab";

    public static List<ExerciseFolder> all(Path root) {
        return Folders.entries(root.resolve("exercises"))
                .filter(folder -> Files.isDirectory(folder.resolve("src")))
                .map(folder -> new ExerciseFolder(root, folder.getFileName().toString()))
                .filter(exercise -> exercise.name.matches("\\d\\d-.+"))
                .toList();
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
            String number = exercise.number();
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

    /** Its two digits, such as {@code 03}. */
    public String number() {
        return name.substring(0, 2);
    }

    @Override
    public Path folder() {
        return root.resolve("exercises").resolve(name);
    }

    public Path solutionFolder() {
        return root.resolve("solutions").resolve(name);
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

    @Override
    public Path stub() {
        return folder().resolve("stub").resolve(ANSWERS);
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

    @Override
    public List<Path> testSources() {
        return sourcesUnder(tests()).sorted().toList();
    }

    private static Stream<Path> sourcesUnder(Path folder) {
        return Folders.entries(folder)
                .flatMap(file -> file.toString().endsWith(".java") ? Stream.of(file) : sourcesUnder(file));
    }

    /** Answers that take another route than the solution, and must be DONE as well, each with its task. */
    public SortedMap<Path, Integer> rightAnswers() throws IOException {
        return WrongAnswer.tasksOfFilesIn(solutionFolder().resolve("right"));
    }

    @Override
    public String packageName() {
        return requireNonNull(answersInPackage().getParent()).toString().replace(File.separatorChar, '.');
    }

    public Optional<ExerciseFolder> next() {
        return CoursePart.exercisesInOrder(root).stream()
                .dropWhile(other -> !other.name.equals(name))
                .skip(1)
                .findFirst();
    }

    private Path tests() {
        return folder().resolve("src/test/java");
    }

    // Taken from the tests, since the student's file may be missing or misplaced.
    private Path answersInPackage() {
        List<Path> sources = testSources();
        if (sources.isEmpty()) {
            throw new IllegalStateException(name + " has no tests under " + tests() + ".");
        }
        return tests().relativize(sources.get(0)).resolveSibling(ANSWERS);
    }
}
