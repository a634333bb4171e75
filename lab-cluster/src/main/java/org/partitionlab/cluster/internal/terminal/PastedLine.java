package org.partitionlab.cluster.internal.terminal;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A line as a tutorial shows it. All that the lab knows of prompts and placeholders is here.
 *
 * @param prompt what stood in front of the command; empty if nothing did
 * @param command the rest, without the Windows path in front of a tool
 */
public record PastedLine(String prompt, String command) {
    static final Pattern WINDOWS_PATH = Pattern.compile("[\\w.:%\\\\-]*\\\\(?=kafka-)");

    private static final Pattern PROMPT = Pattern.compile("^[\\h\\v\\uFEFF]*(?:\\([\\w.-]+\\)\\h+)?(?:"
            + String.join(
                    "|",
                    "\\[[^]\\s][^]\\n]*]\\h?[$#%>]", // [admin@node bin]$
                    "[\\w.-]+@[\\w.-]+[^\\n$#%>]{0,200}[$#%>]", // admin@node:~/kafka$
                    "(?:PS )?[A-Z]:\\\\(?:(?! -)[^>\\n]){0,200}>", // C:\kafka>
                    "(?:(?:ba|z)?sh(?:-[\\d.]+)?|[~/][^\\s$#]*\\h?)[$#]\\h", // bash-5.1$ and /opt/kafka $
                    "[\\w.-]+:[^\\n$#]{1,100} [\\w.-]+\\$\\h", // macOS: MacBook-Pro:~ admin$
                    "I have no name!@[^\\s$]{1,200}\\$", // a container's user who has none
                    "➜\\h+(?!\\S*kafka-|docker|kubectl)\\S+\\h+(?:git:\\S+\\h+(?:✗\\h+)?|(?=\\S*kafka-))", // Oh My Zsh
                    "(?:lab|kafka|\\$)?>+",
                    "(?:lab\\h\\$|[$%❯➜])\\h")
            + ")?");
    private static final Pattern PLACEHOLDER = Pattern.compile("(?<!<)<\\p{L}[\\p{L}\\d _.:,-]*(?<! )>");

    public static PastedLine of(String line) {
        int end = promptLength(line);
        Matcher path = WINDOWS_PATH.matcher(line).region(end, line.length());
        return new PastedLine(line.substring(0, end).strip(), line.substring(path.lookingAt() ? path.end() : end));
    }

    /** What to do about the first {@code <placeholder>} in the text, if it has one. */
    public static Optional<String> placeholderAdvice(String text) {
        return PLACEHOLDER
                .matcher(text)
                .results()
                .findFirst()
                .map(found ->
                        found.group() + " looks like a placeholder. Write the value in its place, without < and >.");
    }

    static int promptLength(String line) {
        Matcher prompt = PROMPT.matcher(line);
        return prompt.lookingAt() ? prompt.end() : 0;
    }
}
