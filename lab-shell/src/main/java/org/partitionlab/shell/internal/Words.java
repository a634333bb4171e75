package org.partitionlab.shell.internal;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;

/** Writes words so that bash reads them back unchanged. */
public final class Words {
    private static final Pattern PLAIN = Pattern.compile("[\\w@%+=:,./-]+");

    private Words() {}

    public static String quoted(List<String> words) {
        return words.stream()
                .map(word -> PLAIN.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'")
                .collect(joining(" "));
    }

    /** One word that takes up one line, so that the lines of a script keep their numbers. */
    static String onOneLine(String text) {
        return "$'" + text.replace("\\", "\\\\").replace("'", "\\047").replace("\n", "\\n") + "'";
    }
}
