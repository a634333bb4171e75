package org.partitionlab.shell.internal;

import java.util.Optional;
import java.util.regex.Pattern;
import org.partitionlab.cluster.internal.terminal.PastedLine;

/** Names the cause of a syntax error that comes from a paste. */
public final class SyntaxAdvice {
    private static final Pattern QUOTED_LINE = Pattern.compile("(?m): `(.*)'$");
    private static final Pattern CURLY_QUOTE = Pattern.compile("[\u2018\u2019\u201C\u201D]");

    private SyntaxAdvice() {}

    /** {@code error} is what {@code bash -n} has printed, which quotes the line. */
    public static Optional<String> of(String error) {
        return QUOTED_LINE
                .matcher(error)
                .results()
                .map(line -> PastedLine.of(line.group(1)).prompt())
                // Only these, such as "(base) admin@node:~$", are errors of syntax.
                .filter(prompt -> prompt.matches(".*\\(.*[^)]|➜.*"))
                .findFirst()
                .map(prompt -> "Leave out the " + prompt + " in front: it stands for the prompt.")
                .or(() -> PastedLine.placeholderAdvice(error))
                .or(() -> Optional.of("That line has curly quotes. Bash knows only straight ones: ' and \".")
                        .filter(advice -> CURLY_QUOTE.matcher(error).find()));
    }
}
