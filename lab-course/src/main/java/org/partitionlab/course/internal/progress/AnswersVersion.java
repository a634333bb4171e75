package org.partitionlab.course.internal.progress;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.partitionlab.course.internal.catalog.ExerciseFolder;

/**
 * Names the contents of a student's files. Dates would not do: a copy, a checkout and an undone edit all change them,
 * and an unpacked file can be new with an old date.
 */
public final class AnswersVersion {
    /** For a result whose answers are not known. No files have this version. */
    static final String UNKNOWN = "";

    private AnswersVersion() {}

    /** Of the files as they are now. */
    public static String of(ExerciseFolder exercise) throws IOException {
        StringBuilder digests = new StringBuilder();
        for (Path file : files(exercise)) {
            digests.append(UUID.nameUUIDFromBytes(Files.readAllBytes(file)));
        }
        return UUID.nameUUIDFromBytes(digests.toString().getBytes(UTF_8)).toString();
    }

    /** Of the files that Maven or an IDE made this class from. It is unknown if they were saved again since. */
    public static String compiledInto(Path answersClass, ExerciseFolder exercise) throws IOException {
        String version = of(exercise);
        if (Files.notExists(exercise.answers())) {
            return UNKNOWN;
        }
        FileTime saved = Files.getLastModifiedTime(exercise.answers());
        // A date in the future, as from a zip of another time zone, is no save.
        boolean savedSince = saved.compareTo(Files.getLastModifiedTime(answersClass)) > 0
                && saved.toInstant().isBefore(Instant.now());
        return savedSince ? UNKNOWN : version;
    }

    /** Under Maven, {@code Answers.java} may use further classes of the student's. */
    public static List<Path> files(ExerciseFolder exercise) throws IOException {
        List<Path> files = new ArrayList<>(List.of(exercise.shellAnswers()));
        if (Files.isDirectory(exercise.answerSources())) {
            try (Stream<Path> sources = Files.walk(exercise.answerSources())) {
                sources.filter(file -> file.getFileName().toString().matches("[^.].*\\.java"))
                        .sorted()
                        .forEach(files::add);
            }
        }
        return files.stream().filter(Files::isRegularFile).toList();
    }
}
