package org.partitionlab.rehearsal.internal.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.partitionlab.support.internal.LabException;

/**
 * Finds environment variables in the texts that people keep them in: an env file, a shell script, a Compose file, a
 * pod's {@code env}, and what {@code env} or {@code docker inspect} prints. No message quotes the text.
 */
final class VariableLines {
    private static final String NAME = "(KAFKA_\\w++|[A-Z][A-Z0-9_]*+)";
    private static final String QUOTED = "\"(?:[^\"\\\\]++|\\\\(?s:.))*+\"|'[^']*+'";
    private static final String END = "\\h*+,?(?:\\h*+#.*+)?\\h*+(?:\\n|\\z)";

    /** Quoted, or else the rest of the line, as an env file has it. */
    private static final String VALUE = "(?:(" + QUOTED + ")" + END + "|(?![\"'])(.*+)(?:\\n|\\z))";

    private static final Pattern REMARK = Pattern.compile("\\h*+(?:#.*+)?(?:\\n|\\z)");
    private static final Pattern OF_POD = Pattern.compile("\\h*+-\\h+name:\\h*[\"']?" + NAME + "[\"']?" + END);
    private static final Pattern POD_VALUE = Pattern.compile("(\\h*+)value:\\h*+" + VALUE);
    private static final Pattern COMMAND =
            Pattern.compile("\\h*+(?:\\$ )?(?:export|declare|ENV|sudo|docker|podman|-e|--env)[\\h=]((?:" + QUOTED
                    + "|\\\\(?s:.)|(?<=\\h)#.*+|[^\\n\"'\\\\])*+)(?:\\n|\\z)");
    private static final Pattern WORD = Pattern.compile("#.*+|(?:" + QUOTED + "|\\\\.|[^\\s\"'\\\\])++");
    private static final Pattern QUOTED_WHOLE = Pattern.compile(
            "\\h*+(?:-\\h+|(?:\"Env\"|environment):\\h*)?\\[?((?:(?:" + QUOTED + ")[,\\h]*+)++)]?" + END);
    private static final Pattern PLAIN =
            Pattern.compile("(\\h*+)(?:-\\h+)?[\"']?" + NAME + "[\"']?\\h*+([=:])\\h*+" + VALUE);
    private static final Pattern PASSED_ON = Pattern.compile("\\h*+(?:-\\h+)?(KAFKA_\\w++)" + END);
    private static final Pattern ASSIGNMENT = Pattern.compile("(?s)(?:--env=|-e)?" + NAME + "=(.*)");
    private static final Pattern SECOND_ON_LINE = Pattern.compile("[\\h;]KAFKA_\\w+(=|:\\h)");
    private static final Pattern ANY_LINE = Pattern.compile("(\\h*+)(.*+)(?:\\n|\\z)");
    private static final Pattern PIECE = Pattern.compile(QUOTED + "|\\\\.");
    private static final Pattern KAFKAS =
            Pattern.compile("(?<![\\w$:])(?<!\\$\\{)KAFKA_\\w+[\"']?\\h*(?:[=,}]|:(?![\\w/])|$)");

    private final String text;
    private final String file;
    private final List<Variable> variables = new ArrayList<>();
    private final List<Integer> otherLines = new ArrayList<>();
    private final List<String> unreadOptions = new ArrayList<>();
    private Matcher taken;
    private int position;
    private int nextLine = 1;

    record Variable(int line, String name, String value) {}

    VariableLines(String text, String file) {
        this.text = text;
        this.file = file;
        taken = ANY_LINE.matcher(text);
        while (position < text.length()) {
            int line = nextLine;
            int before = variables.size();
            int start = position;
            if (!take(REMARK)) {
                readOne(line);
                if (variables.size() == before) {
                    passOver(text.substring(start, position), line);
                }
            }
        }
    }

    static boolean namesKafkas(String line) {
        return KAFKAS.matcher(line).find();
    }

    List<Variable> variables() {
        return variables;
    }

    /** The numbers of the lines that set no variable, and are no remark. */
    List<Integer> otherLines() {
        return otherLines;
    }

    /** Each option of a command that gives settings in another way than by a variable, with its line. */
    List<String> unreadOptions() {
        return unreadOptions;
    }

    private void readOne(int line) {
        if (take(OF_POD)) {
            String name = taken.group(1);
            variables.add(new Variable(line, name, take(POD_VALUE) ? value(2, true, line) : GivenSettings.NOT_SHOWN));
        } else if (take(COMMAND)) {
            assignments(WORD.matcher(taken.group(1)), line);
        } else if (take(QUOTED_WHOLE)) {
            assignments(PIECE.matcher(taken.group(1)), line);
        } else if (take(PLAIN)) {
            String name = taken.group(2);
            variables.add(new Variable(line, name, value(4, taken.group(3).equals(":"), line)));
        } else if (take(PASSED_ON)) {
            variables.add(new Variable(line, taken.group(1), GivenSettings.NOT_SHOWN));
        } else if (!take(ANY_LINE)) {
            throw unreadable(line);
        }
    }

    /** {@code group} has a quoted value, and the next one a bare value, which in YAML goes on in deeper lines. */
    private String value(int group, boolean yaml, int line) {
        if (taken.group(group) != null) {
            return unquoted(taken.group(group));
        }
        StringBuilder value = new StringBuilder(taken.group(group + 1).replaceFirst("(^|\\h)#.*", ""));
        Pattern deeper = Pattern.compile("\\h{" + (taken.group(1).length() + 1) + ",}+([^#\\n].*+)(?:\\n|\\z)");
        while (yaml && take(deeper)) {
            value.append(' ').append(taken.group(1));
        }
        if (SECOND_ON_LINE.matcher(value).find()) {
            throw unreadable(line);
        }
        return (yaml ? value.toString().replaceFirst("^[>|][+-]?", "") : value.toString()).strip();
    }

    private void assignments(Matcher words, int line) {
        while (words.find()) {
            String word = unquoted(words.group());
            Matcher assignment = ASSIGNMENT.matcher(word);
            if (assignment.matches()) {
                variables.add(new Variable(line, assignment.group(1), assignment.group(2)));
            } else if (word.matches("KAFKA_\\w+")) {
                variables.add(new Variable(line, word, GivenSettings.NOT_SHOWN));
            } else if (word.matches("(?s)--(env-file|override)(=.*)?")) {
                unreadOptions.add(word.split("=", 2)[0] + " on line " + line);
            }
        }
    }

    private void passOver(String lines, int line) {
        if (namesKafkas(lines)) {
            throw unreadable(line);
        }
        if (lines.matches("(?s)[a-z][\\w-]*\\.[\\w.-]+\\h*=.*")) {
            throw new LabException(file + " mixes a container's variables with lines of server.properties, such as"
                    + " line " + line + ". Give all settings in one of the two forms.");
        }
        otherLines.add(line);
    }

    private LabException unreadable(int line) {
        return new LabException(file + ", line " + line + ": a variable cannot be read there. Write one on each line,"
                + " as in KAFKA_NUM_PARTITIONS=3, and close its quotes.");
    }

    private static String unquoted(String word) {
        return PIECE.matcher(word).replaceAll(piece -> {
            String found = piece.group();
            String inside = found.substring(1, found.length() - 1);
            return Matcher.quoteReplacement(
                    switch (found.charAt(0)) {
                        case '\'' -> inside;
                        case '"' -> inside.replace("\\\n", "").replaceAll("\\\\([\"\\\\$`])", "$1");
                        default -> found.substring(1);
                    });
        });
    }

    private boolean take(Pattern form) {
        Matcher next = form.matcher(text).region(position, text.length());
        if (!next.lookingAt()) {
            return false;
        }
        taken = next;
        position = next.end();
        nextLine += (int) next.group().chars().filter(letter -> letter == '\n').count();
        return true;
    }
}
