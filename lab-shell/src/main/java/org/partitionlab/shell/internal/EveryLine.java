package org.partitionlab.shell.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.stream.Stream;

/**
 * A script in which every line runs, and every failure is counted. Bash would end at a syntax error, so it is given a
 * command that fails in its place. {@code every-line.sh} is the other half.
 */
final class EveryLine {
    /** Set for such a script, and for all that it starts. */
    static final String VARIABLE = "LAB_EVERY_LINE";

    private final NavigableSet<Integer> lastLines = new ConcurrentSkipListSet<>(Set.of(0));
    private final Set<Integer> failed = ConcurrentHashMap.newKeySet();
    private final Set<Integer> linesWithJobs = ConcurrentHashMap.newKeySet();

    /** The lines of a loop or the like, which are held back until its end has come. */
    private String open = "";

    /** What to give to bash. */
    Stream<String> of(Stream<PastedScript.Command> commands) {
        return Stream.concat(
                commands.map(this::add), Stream.generate(this::rest).limit(1));
    }

    /** Bash reports the number of a line on which a command failed, and its depth in subshells. */
    int failed(Call call) {
        int line = Integer.parseInt(call.arguments().get(0));
        int last = Objects.requireNonNullElse(lastLines.ceiling(line), line);
        boolean inAJob =
                linesWithJobs.contains(last) && !call.arguments().get(1).equals("0");
        if (!inAJob && failed.add(last)) {
            call.note("the command that ends on line " + last + " failed.");
        }
        return 0;
    }

    boolean anyFailed() {
        return !failed.isEmpty();
    }

    private String add(PastedScript.Command command) {
        String text = command.text();
        lastLines.add(lastLines.last() + (int) text.lines().count());
        // Within a function or a loop, a producer's records may come from outside.
        if (!command.lack().isEmpty() && open.isEmpty()) {
            return failing("lab: " + command.lack(), text);
        }
        String error = syntaxError(open + text);
        if (!error.isEmpty() && !error.matches("(?s)[^\\n]*(end of file|EOF).*")) {
            text = failing(explained(error), text);
            error = syntaxError(open + text);
        }
        String gathered = open + text;
        if (PastedScript.startsAJob(gathered)) {
            linesWithJobs.addAll(
                    lastLines.tailSet(lastLines.last() - (int) gathered.lines().count(), false));
        }
        open = error.isEmpty() ? "" : gathered;
        return error.isEmpty() ? gathered : "";
    }

    private String rest() {
        return open.isEmpty()
                ? ""
                : failing(explained(syntaxError(open)) + "\nlab: from this command on, nothing was run.", open);
    }

    private static String explained(String error) {
        return error.strip().replaceAll("(?m)^bash: line \\d+:", "bash:")
                + SyntaxAdvice.of(error).map("\nlab: "::concat).orElse("");
    }

    private static String failing(String message, String inPlaceOf) {
        return "_lab_fail " + Words.onOneLine(message)
                + "\n".repeat((int) inPlaceOf.lines().count());
    }

    /** Empty if there is none. */
    private static String syntaxError(String text) {
        ProcessBuilder builder = new ProcessBuilder("bash", "-O", "extglob", "-n").redirectErrorStream(true);
        builder.environment().keySet().retainAll(Set.of("PATH"));
        try {
            Process bash = builder.start();
            try (OutputStream input = bash.getOutputStream()) {
                input.write(text.getBytes(UTF_8));
            } catch (IOException endedAtAnError) {
                // It has said which.
            }
            String said = new String(bash.getInputStream().readAllBytes(), UTF_8);
            return bash.onExit().join().exitValue() == 0 ? "" : said;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
