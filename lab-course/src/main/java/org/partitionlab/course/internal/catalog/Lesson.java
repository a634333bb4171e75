package org.partitionlab.course.internal.catalog;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the lab reads from an exercise's {@code README.adoc}.
 *
 * @param title from the line {@code = Title}
 * @param tasks each task's title by number, from the headings {@code === Task 1: Title}
 * @param hints each task's hints by number, as plain text, from the numbered list under {@code === Hints for task 1}
 * @param texts each task's text by number, as plain text with a line for each paragraph
 * @param debrief the section of that name, which only a drill has, in the same form
 * @param minutes from the line {@code :duration: 30 minutes}; 0 if there is none
 * @param needs the numbers of the exercises that it builds on, from the line {@code :needs: 06, 09}
 */
public record Lesson(
        String title,
        SortedMap<Integer, String> tasks,
        Map<Integer, List<String>> hints,
        Map<Integer, String> texts,
        String debrief,
        int minutes,
        List<String> needs) {
    private static final Pattern TASK = Pattern.compile("Task (\\d{1,2}): (.+)");
    private static final Pattern HINTS = Pattern.compile("Hints for task (\\d{1,2})");

    /** Either form of the role {@code in-file}. A {@code #} in code does not end the words. */
    private static final Pattern IN_FILE = Pattern.compile("(?ms)^\\[\\.in-file]\\n--\\n(?<blocks>.*?\\n)--$\\n*"
            + "|(?<space>[ \\n]?)\\[\\.in-file]#(?<words>(?:[^#`]++|`[^`]*+`)*+)#");

    /** What a heading such as {@code Task 1: Title} says. */
    public record TaskHeading(int number, String title) {
        /** Empty if the heading is not a task's. */
        public static Optional<TaskHeading> of(String heading) {
            Matcher task = TASK.matcher(heading);
            if (!task.matches()) {
                return Optional.empty();
            }
            return Optional.of(new TaskHeading(
                    Integer.parseInt(task.group(1)), plain(task.group(2)).strip()));
        }

        public boolean isPrediction() {
            return title.startsWith("Predict");
        }
    }

    /** The whole lesson. */
    public static Lesson read(Path file) {
        return of(
                AdocPage.parse(file.toString(), IN_FILE.matcher(textOf(file)).replaceAll("${space}${words}${blocks}")));
    }

    /** The lesson for somebody who works by hand. */
    public static Lesson readByHand(Path file) {
        return of(AdocPage.parse(file.toString(), byHand(textOf(file))));
    }

    /** Less what is about the answer files: {@code [.in-file]#words#}, or an open block of that role. */
    public static String byHand(String adoc) {
        return IN_FILE.matcher(adoc).replaceAll("");
    }

    /** A lesson's AsciiDoc, however its file was saved. */
    public static String textOf(Path file) {
        try {
            return Files.readString(file).replace("\uFEFF", "").replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read the lesson " + file + ": " + e, e);
        }
    }

    private static Lesson of(AdocPage page) {
        SortedMap<Integer, String> tasks = new TreeMap<>();
        Map<Integer, List<String>> hints = new HashMap<>();
        Map<Integer, String> texts = new HashMap<>();
        for (String section : page.sections().values()) {
            AdocPage.split(section, "=== ").forEach((heading, text) -> {
                TaskHeading.of(heading).ifPresent(task -> {
                    tasks.put(task.number(), task.title());
                    texts.put(task.number(), paragraphs(text));
                });
                Matcher list = HINTS.matcher(heading);
                if (list.matches()) {
                    hints.put(Integer.valueOf(list.group(1)), items(text));
                }
            });
        }
        String duration = page.attributes().getOrDefault("duration", "");
        return new Lesson(
                page.title().strip(),
                tasks,
                hints,
                texts,
                paragraphs(page.sections().getOrDefault("Debrief", "")),
                duration.matches("\\d{1,4} minutes") ? Integer.parseInt(duration.replace(" minutes", "")) : 0,
                Pattern.compile("[,\\s]+")
                        .splitAsStream(page.attributes().getOrDefault("needs", ""))
                        .filter(number -> !number.isEmpty())
                        .map(number -> number.length() == 1 ? "0" + number : number)
                        .toList());
    }

    private static String paragraphs(String adoc) {
        return plain(adoc.strip().replaceAll("(?<!\n)\n(?!\n)", " "));
    }

    private static List<String> items(String list) {
        return Pattern.compile("\n\\. ")
                .splitAsStream("\n" + list)
                .skip(1)
                .map(item -> plain(item.strip().replaceAll("\\s+", " ")))
                .toList();
    }

    /** Without the marks of code. */
    public static String plain(String adoc) {
        return adoc.replaceAll("`\\+(.+?)\\+`", "$1").replace("`", "");
    }
}
