package org.partitionlab.course.internal.catalog;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A plausible mistake that a check must catch: {@code solutions/NN-name/wrong/TASK-name.java}. The file holds a class
 * {@code Answers} with that task's methods alone, under two comment lines.
 *
 * @param file where it is
 * @param task the number that the file's name starts with
 * @param mistake from {@code // Mistake:}, what the student got wrong
 * @param feedback from {@code // Feedback:}, words that the verdict must contain
 * @param varies from {@code // Varies:}, if there is one, what Kafka chose at random that shows in the verdict
 */
public record WrongAnswer(
        Path file,
        int task,
        String mistake,
        String feedback,
        @Nullable String varies) {
    private static final Pattern NAME = Pattern.compile("(\\d{1,2})-.+\\.java");

    public static List<WrongAnswer> of(ExerciseFolder exercise) throws IOException {
        List<WrongAnswer> all = new ArrayList<>();
        try (Stream<Path> files = Files.list(exercise.solutionFolder().resolve("wrong"))) {
            for (Path file : files.filter(file -> file.toString().endsWith(".java"))
                    .sorted()
                    .toList()) {
                Matcher name = NAME.matcher(file.getFileName().toString());
                if (!name.matches()) {
                    throw new IOException(file + " must be named after its task, as in 2-increment-as-count.java.");
                }
                all.add(new WrongAnswer(
                        file,
                        Integer.parseInt(name.group(1)),
                        header(file, "Mistake"),
                        header(file, "Feedback"),
                        optionalHeader(file, "Varies").orElse(null)));
            }
        }
        return all;
    }

    public String name() {
        return file.getFileName().toString().replaceFirst("\\.java$", "");
    }

    private static String header(Path file, String label) throws IOException {
        return optionalHeader(file, label)
                .orElseThrow(() -> new IOException(file + " needs a line that starts with \"// " + label + ": \"."));
    }

    private static Optional<String> optionalHeader(Path file, String label) throws IOException {
        return Pattern.compile("(?m)^// " + label + ": (.+)$")
                .matcher(Files.readString(file))
                .results()
                .map(line -> line.group(1).strip())
                .findFirst();
    }
}
