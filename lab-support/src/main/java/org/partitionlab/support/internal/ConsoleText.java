package org.partitionlab.support.internal;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;

/** Plain-text helpers for the console. */
public final class ConsoleText {
    private static final int WIDTH = 100;
    private static final int MOST_LINES = 24;
    private static final int LINES_KEPT = 8;
    private static final int LONGEST_LINE = 1200;
    private static final Pattern STACK_FRAMES =
            Pattern.compile("(?m)(?:^\\h+(?:at [\\w.$/<>]+\\(.*|\\.\\.\\. \\d+ more)(?:\\n|\\z))++");

    private ConsoleText() {}

    /** Each paragraph wrapped at word boundaries, and indented. */
    public static String wrap(String text, int indent) {
        StringBuilder wrapped = new StringBuilder();
        text.lines().forEach(paragraph -> {
            StringBuilder line = new StringBuilder();
            for (String word : paragraph.split(" ", -1)) {
                if (!line.isEmpty() && indent + line.length() + 1 + word.length() > WIDTH) {
                    wrapped.append(line).append('\n');
                    line.setLength(0);
                }
                line.append(line.isEmpty() ? "" : " ").append(word);
            }
            wrapped.append(line).append('\n');
        });
        return indent(wrapped.toString(), indent);
    }

    public static String indent(String text, int indent) {
        return text.lines()
                .map(line -> (" ".repeat(indent) + line).stripTrailing() + "\n")
                .collect(joining());
    }

    /** A tool's output without the Java stack frames that some tools print under an error. */
    public static String withoutStackFrames(String output) {
        return STACK_FRAMES.matcher(output).replaceAll("    [stack trace left out]\n");
    }

    /** Output cut down to what a person would read. {@code where} completes "12 more lines are ...". */
    public static String abridged(String output, String where) {
        List<String> lines = withoutStackFrames(output)
                .stripTrailing()
                .lines()
                .map(line ->
                        line.length() <= LONGEST_LINE ? line : line.substring(0, 200) + " [the rest is " + where + "]")
                .toList();
        if (lines.size() <= MOST_LINES) {
            return String.join("\n", lines);
        }
        return String.join("\n", lines.subList(0, LINES_KEPT)) + "\n[" + (lines.size() - LINES_KEPT)
                + " more lines are " + where + "]";
    }

    /** A command and its standard input, as it would be typed into a shell. */
    public static String typed(String command, String input) {
        if (input.isEmpty()) {
            return command.strip();
        }
        String end = "EOF";
        while (input.lines().map(String::strip).anyMatch(end::equals)) {
            end += "_";
        }
        return command.strip() + " <<'" + end + "'\n" + input + (input.endsWith("\n") ? "" : "\n") + end;
    }
}
