package org.partitionlab.course.internal.catalog;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.partitionlab.support.internal.Folders;
import org.partitionlab.support.internal.UserText;

/**
 * A plausible mistake that a check must catch: {@code solutions/NN-name/wrong/TASK-name.java}. The file holds a class
 * {@code Answers} with that task's methods alone, under two comment lines. A {@code TASK-name.sh} is an
 * {@code answers.sh} with the same lines.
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
    private static final Pattern NAME = Pattern.compile("(\\d{1,2})-.+\\.(java|sh)");

    public static List<WrongAnswer> of(ExerciseFolder exercise) throws IOException {
        List<WrongAnswer> all = new ArrayList<>();
        for (Map.Entry<Path, Integer> found :
                tasksOfFilesIn(exercise.solutionFolder().resolve("wrong")).entrySet()) {
            Path file = found.getKey();
            String text = UserText.read(file);
            String comment = file.toString().endsWith(".sh") ? "# " : "// ";
            all.add(new WrongAnswer(
                    file,
                    found.getValue(),
                    required(file, text, comment + "Mistake: "),
                    required(file, text, comment + "Feedback: "),
                    remark(text, comment + "Varies: ").orElse(null)));
        }
        return all;
    }

    /** Each Java or bash file of a folder that may be absent, with the number that its name starts with. */
    static SortedMap<Path, Integer> tasksOfFilesIn(Path folder) throws IOException {
        SortedMap<Path, Integer> tasks = new TreeMap<>();
        for (Path file : Folders.entries(folder)
                .filter(entry -> entry.toString().matches(".*\\.(java|sh)"))
                .toList()) {
            Matcher name = NAME.matcher(file.getFileName().toString());
            if (!name.matches()) {
                throw new IOException(file + " must be named after its task, as in 2-increment-as-count.java.");
            }
            tasks.put(file, Integer.valueOf(name.group(1)));
        }
        return tasks;
    }

    public String name() {
        return file.getFileName().toString().replaceFirst("\\.(java|sh)$", "");
    }

    private static String required(Path file, String text, String label) throws IOException {
        return remark(text, label)
                .orElseThrow(() -> new IOException(file + " needs a line that starts with \"" + label + "\"."));
    }

    /** What follows the label, on the first line that starts with it and says something. */
    static Optional<String> remark(String text, String label) {
        return text.lines()
                .filter(line -> line.startsWith(label))
                .map(line -> line.substring(label.length()).strip())
                .filter(words -> !words.isEmpty())
                .findFirst();
    }
}
