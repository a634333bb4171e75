package org.partitionlab.cli.internal;

import java.util.regex.Pattern;

/** Whether a person is watching. */
final class Tty {
    private static final Pattern VERDICT = Pattern.compile("(?m)^( +(?:=> )?)(DONE|TO DO|WRONG|LAB FAULT)");

    private Tty() {}

    /** On some Java releases there is a console even for a pipe, so the launcher, which can tell, says so. */
    static boolean attached() {
        return Boolean.getBoolean("lab.terminal");
    }

    /** Whether a person is typing. */
    static boolean typedAt() {
        return Boolean.getBoolean("lab.keyboard");
    }

    static boolean coloured() {
        return attached() && System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
    }

    /** A line of output, with its verdict in colour if there is to be any. */
    static String withColour(String line) {
        return !coloured()
                ? line
                : VERDICT.matcher(line)
                        .replaceAll(found -> "$1\u001B[1;"
                                + switch (found.group(2)) {
                                    case "DONE" -> "32";
                                    case "TO DO" -> "33";
                                    default -> "31";
                                }
                                + "m$2\u001B[0m");
    }
}
