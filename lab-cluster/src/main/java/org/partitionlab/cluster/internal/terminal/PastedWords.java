package org.partitionlab.cluster.internal.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The words that bash has made of a pasted line, without what the web page added to it.
 *
 * @param prompt what stood in front of the command; empty if nothing did
 * @param command the program and its arguments
 */
public record PastedWords(String prompt, List<String> command) {
    private static final Pattern ODD_SPACE = Pattern.compile("[\\h\\u200B\\uFEFF&&[^ \\t]]+");

    /** Bash has taken the backslashes out of {@code bin\windows\kafka-topics.bat}. */
    private static final Pattern WINDOWS_PATH = Pattern.compile("^[^/]*windows(?=kafka-.*\\.bat$)");

    /**
     * A tool's arguments, with the spaces, dashes and quotes that a word processor has changed put back, and without
     * the space that a backslash in a joined line has made part of the next word.
     */
    public static List<String> retyped(List<String> words) {
        return rejoined(words).stream()
                .map(word -> word.replaceFirst("^ +(?=--\\w|\\S*kafka-)", ""))
                .flatMap(word -> word.matches("(?s)\\h*[-–—].*|.*\\h[-–—].*") ? split(word) : Stream.of(word))
                .map(word -> CommandParser.withHyphens(word).replaceFirst("^(--[\\w.-]+=)?[“‘]([^“‘]*)[”’]$", "$1$2"))
                .toList();
    }

    /** Bash knows no curly quotes, and has split the text between them at its spaces. */
    private static List<String> rejoined(List<String> words) {
        List<String> joined = new ArrayList<>(words);
        for (int first = 0; first < joined.size(); first++) {
            for (int last = first + 1;
                    last < joined.size() && joined.get(first).matches("(--[\\w.-]+=)?[“‘][^”’]*");
                    last++) {
                if (joined.get(last).matches("[^“‘]*[”’]")) {
                    joined.set(first, String.join(" ", joined.subList(first, last + 1)));
                    joined.subList(first + 1, last + 1).clear();
                }
            }
        }
        return joined;
    }

    private static Stream<String> split(String word) {
        return ODD_SPACE.splitAsStream(word).filter(part -> !part.isEmpty());
    }

    public static PastedWords of(List<String> typed) {
        // Where the program's own name ends in such a space, all the line's spaces are of that kind.
        List<String> words = ODD_SPACE.matcher(typed.get(0)).find()
                ? typed.stream().flatMap(PastedWords::split).toList()
                : typed;
        String line = String.join(" ", words) + " ";
        int promptEnd =
                line.substring(0, PastedLine.promptLength(line)).stripTrailing().length();
        int first = 0;
        int start = 0;
        while (first < words.size() && start + words.get(first).length() <= promptEnd) {
            start += words.get(first++).length() + 1;
        }
        if (first == words.size()) {
            return new PastedWords(line.strip(), List.of());
        }
        String program = words.get(first).substring(Math.max(0, promptEnd - start));
        return new PastedWords(
                line.substring(0, promptEnd),
                Stream.concat(
                                Stream.of(WINDOWS_PATH.matcher(program).replaceFirst("")),
                                words.stream().skip(first + 1L))
                        .toList());
    }
}
