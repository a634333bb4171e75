package org.partitionlab.cluster.internal.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.internal.terminal.CommandLine.Kind;
import org.partitionlab.cluster.internal.terminal.CommandLine.Redirect;

/**
 * Reads one command in POSIX shell syntax, and forgives what web pages and word processors do to it: a prompt in front,
 * no-break spaces, curly quotes, and a long dash for two hyphens. It expands nothing: {@code $HOME} stays as it is.
 */
final class CommandParser {
    private static final Pattern CONTINUATION = Pattern.compile("\\\\\\h*\\n");
    private static final Pattern OPTION_ON_NEXT_LINE = Pattern.compile("\\n[\\h\\n]*(?=[-–—])");
    private static final Pattern REDIRECT = Pattern.compile("2>&1|2>|1?>>|1?>|<<|<");
    private static final Pattern SPACE = Pattern.compile("[\\h\\u200B]+");
    private static final Pattern COMMENT = Pattern.compile("#[^\\n]*");
    private static final Pattern LONG_DASH = Pattern.compile("-?[–—]-?(?=[a-z])");

    private final String text;
    private final List<String> words = new ArrayList<>();
    private final List<Redirect> redirects = new ArrayList<>();
    private @Nullable String hereDocumentEnd;
    private int at;

    private CommandParser(String text) {
        this.text = PastedLine.of(text.replace("\r\n", "\n")).command();
    }

    /** The word, with two hyphens in place of a long dash at its start. */
    static String withHyphens(String word) {
        Matcher dash = LONG_DASH.matcher(word);
        return dash.lookingAt() ? "--" + word.substring(dash.end()) : word;
    }

    static CommandLine parse(String text) throws Refusal {
        return new CommandParser(text).command();
    }

    private CommandLine command() throws Refusal {
        boolean ended = false;
        while (at < text.length()) {
            if (skip(SPACE) || skip(CONTINUATION) || skip(COMMENT)) {
                continue;
            }
            if (text.charAt(at) == '\n') {
                ended |= endOfLine();
            } else if (ended) {
                throw new Refusal("run one command at a time. Another starts at: "
                        + text.substring(at).lines().findFirst().orElse(""));
            } else if ("|;&".indexOf(text.charAt(at)) >= 0) {
                throw new Refusal("this terminal runs one command at a time, so " + text.charAt(at)
                        + " is not supported. It needs a real shell, such as ./lab up."
                        + " Or write the output to a file with >, and read it with <.");
            } else if (!(words.isEmpty() && skip(PastedLine.WINDOWS_PATH)) && !redirect()) {
                words.add(word());
            }
        }
        if (hereDocumentEnd != null) {
            throw unfinished(hereDocumentEnd);
        }
        if (words.isEmpty()) {
            throw new Refusal("the command is empty.");
        }
        int prefix = ContainerPrefix.length(words);
        return new CommandLine(
                List.copyOf(words.subList(prefix, words.size())),
                List.copyOf(redirects),
                List.copyOf(words.subList(0, prefix)));
    }

    /** Says whether the command ends with this line. */
    private boolean endOfLine() throws Refusal {
        String end = hereDocumentEnd;
        if (end == null) {
            if (skip(OPTION_ON_NEXT_LINE)) {
                return false;
            }
            at++;
            return !words.isEmpty();
        }
        Matcher last = Pattern.compile("\\n\\h*" + Pattern.quote(end) + "\\h*(?=\\n|\\z)")
                .matcher(text);
        if (!last.find(at)) {
            throw unfinished(end);
        }
        redirects.add(new Redirect(Kind.HERE_DOCUMENT, text.substring(at + 1, last.start() + 1)));
        hereDocumentEnd = null;
        at = last.end();
        return true;
    }

    private boolean redirect() throws Refusal {
        int start = at;
        if (!skip(REDIRECT)) {
            return false;
        }
        String operator = text.substring(start, at);
        if (operator.equals("2>&1")) {
            redirects.add(new Redirect(Kind.ERRORS_TO_OUTPUT, ""));
            return true;
        }
        skip(SPACE);
        String target = word();
        if (target.isEmpty()) {
            throw new Refusal(operator + " needs a name after it.");
        }
        Optional<String> placeholder =
                PastedLine.placeholderAdvice(text.substring(start, Math.min(at + 1, text.length())));
        if (placeholder.isPresent() && text.startsWith(">", at)) {
            throw new Refusal(placeholder.get());
        }
        switch (operator) {
            case "<<" -> hereDocumentEnd = target;
            case "<" -> redirects.add(new Redirect(Kind.INPUT, target));
            case "2>" -> redirects.add(new Redirect(Kind.ERRORS, target));
            default -> redirects.add(new Redirect(operator.endsWith(">>") ? Kind.APPEND : Kind.OUTPUT, target));
        }
        return true;
    }

    private String word() throws Refusal {
        StringBuilder word = new StringBuilder(skip(LONG_DASH) ? "--" : "");
        while (at < text.length() && !ahead(SPACE).lookingAt() && "\n<>|;&".indexOf(text.charAt(at)) < 0) {
            if (skip(CONTINUATION)) {
                continue;
            }
            char next = text.charAt(at++);
            switch (next) {
                case '\'' -> quoted(word, "'", false);
                case '"' -> quoted(word, "\"", true);
                case '‘', '’' -> quoted(word, "‘’'", false);
                case '“', '”' -> quoted(word, "“”\"", true);
                case '\\' -> word.append(at < text.length() ? text.substring(at, ++at) : "");
                default -> word.append(next);
            }
        }
        return word.toString();
    }

    private void quoted(StringBuilder word, String closers, boolean escapes) throws Refusal {
        int start = at - 1;
        while (at < text.length()) {
            char next = text.charAt(at++);
            if (closers.indexOf(next) >= 0) {
                return;
            }
            if (escapes && next == '\\' && at < text.length() && "\"\\$`\n".indexOf(text.charAt(at)) >= 0) {
                char escaped = text.charAt(at++);
                word.append(escaped == '\n' ? "" : String.valueOf(escaped));
            } else {
                word.append(next);
            }
        }
        throw new Refusal("this quote is never closed: " + text.substring(start).strip());
    }

    private boolean skip(Pattern pattern) {
        Matcher matcher = ahead(pattern);
        boolean found = matcher.lookingAt();
        at = found ? matcher.end() : at;
        return found;
    }

    private Matcher ahead(Pattern pattern) {
        return pattern.matcher(text).region(at, text.length());
    }

    private static Refusal unfinished(String end) {
        return new Refusal("the here-document has no last line. End it with a line that holds only " + end + ".");
    }
}
