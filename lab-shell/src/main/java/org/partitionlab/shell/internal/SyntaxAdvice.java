package org.partitionlab.shell.internal;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Names the cause of a syntax error that comes from a paste. */
public final class SyntaxAdvice {
    private static final Pattern PLACEHOLDER = Pattern.compile("(?<!<)<[\\p{L}][\\p{L}\\d _.:,-]*(?<! )>");
    private static final Pattern CURLY_QUOTE = Pattern.compile("[\u2018\u2019\u201C\u201D]");

    /** As in {@code (base) admin@node:~$ ls}. */
    private static final Pattern PROMPT = Pattern.compile("`(\\([\\w.-]+\\) [^\\n$#%]*[$#%]|➜ .* git:\\S+(?: ✗)?) ");

    private SyntaxAdvice() {}

    /** {@code error} is what {@code bash -n} has printed, which quotes the line. */
    public static Optional<String> of(String error) {
        Matcher prompt = PROMPT.matcher(error);
        if (prompt.find()) {
            return Optional.of("Leave out the " + prompt.group(1) + " in front: it stands for the prompt.");
        }
        Matcher placeholder = PLACEHOLDER.matcher(error);
        if (placeholder.find()) {
            return Optional.of(
                    placeholder.group() + " looks like a placeholder. Write the value in its place, without < and >.");
        }
        return CURLY_QUOTE.matcher(error).find()
                ? Optional.of("That line has curly quotes. Bash knows only straight ones: ' and \".")
                : Optional.empty();
    }
}
