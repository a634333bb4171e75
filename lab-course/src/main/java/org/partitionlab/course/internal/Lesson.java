package org.partitionlab.course.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the lab reads from an exercise's {@code README.adoc}.
 *
 * @param title from the line {@code = Title}
 * @param tasks each task's title by number, from the lines {@code === Task 1: Title}
 * @param hints each task's hints by number, from the numbered list under {@code === Hints for task 1}
 */
public record Lesson(String title, SortedMap<Integer, String> tasks, Map<Integer, List<String>> hints) {
    private static final Pattern TITLE = Pattern.compile("(?m)^= (.+)$");
    private static final Pattern TASK = Pattern.compile("(?m)^=== Task (\\d{1,2}): (.+)$");
    private static final Pattern HINTS = Pattern.compile("(?ms)^=== Hints for task (\\d{1,2})\\h*$(.*?)(?=^=+ |\\z)");

    public static Lesson read(Path file) {
        String text;
        try {
            text = Files.readString(file).replace("\uFEFF", "").replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read the lesson " + file + ": " + e, e);
        }
        Matcher title = TITLE.matcher(text);
        if (!title.find()) {
            throw new IllegalStateException(file + " has no title. Start it with a line such as: = Growing a topic");
        }
        SortedMap<Integer, String> tasks = new TreeMap<>();
        TASK.matcher(text)
                .results()
                .forEach(task -> tasks.put(
                        Integer.valueOf(task.group(1)),
                        task.group(2).replace("`", "").strip()));
        Map<Integer, List<String>> hints = new HashMap<>();
        HINTS.matcher(text).results().forEach(list -> hints.put(Integer.valueOf(list.group(1)), items(list.group(2))));
        return new Lesson(title.group(1).strip(), tasks, hints);
    }

    private static List<String> items(String list) {
        return Pattern.compile("(?m)^\\. ")
                .splitAsStream(list)
                .skip(1)
                .map(item -> item.strip().replaceAll("\\s+", " "))
                .toList();
    }
}
