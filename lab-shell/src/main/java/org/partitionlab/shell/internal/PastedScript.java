package org.partitionlab.shell.internal;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.internal.compat.Tool;
import org.partitionlab.cluster.internal.terminal.ContainerPrefix;
import org.partitionlab.cluster.internal.terminal.PastedLine;
import org.partitionlab.cluster.internal.terminal.ToolNames;

/**
 * Turns a transcript into bash, command by command, before bash can take a prompt's {@code >} for a redirection. Plain
 * bash passes unchanged, and every line keeps its number.
 */
final class PastedScript {
    /** An escape, a quoted text, a comment, arithmetic, or the start of a here-document with its last word. */
    private static final Pattern NOT_BARE = Pattern.compile(
            "(?s)\\\\.|\\$'(?:[^'\\\\]++|\\\\.)*+'|'[^']*+'|\"(?:[^\"\\\\]++|\\\\.)*+\"|(?<!\\S)#[^\\n]*"
                    + "|\\(\\([^\\n]*?\\)\\)|<<<|<<-?\\h*(?<end>[^\\s;&|<>()]+)");

    /** As in {@code cut -d\ } and {@code IFS=\ }. */
    private static final Pattern SPACE_AS_VALUE = Pattern.compile("(\\h-\\w|=)\\\\ \\s*$");

    private static final String NO_RECORDS = "in a script, the producer needs its records in a here-document: end its"
            + " line with <<EOF, and the records with a line that holds only EOF.";

    private final Iterator<String> lines;
    private final Pastes pastes;
    private @Nullable String ahead;
    private String unended = "";

    /**
     * A command with its continued lines and its here-documents.
     *
     * @param text whole lines
     * @param lack what bash would take from the rest of the script, as a message; empty if the command is whole
     */
    record Command(String text, String lack) {}

    PastedScript(Stream<String> lines, Pastes pastes) {
        this.lines = lines.iterator();
        this.pastes = pastes;
    }

    /** Each command comes as soon as its lines have. */
    Stream<Command> commands() {
        return Stream.generate(() -> peek().map(first -> command()))
                .takeWhile(Optional::isPresent)
                .map(Optional::orElseThrow);
    }

    /** Whether bash would take the line, or the records that may follow it, for something else. */
    static boolean isMisread(String line, Pastes pastes) {
        return pastes.withoutPrompt(line).isPresent() || goesOn(line) || isProducerAlone(bare(line));
    }

    /** Whether the line ends with the backslash of a continued line, be there spaces after it. */
    static boolean goesOn(String line) {
        String cut = line.stripTrailing();
        return !SPACE_AS_VALUE.matcher(line).find() && bare(cut).matches("[^'\"]*\\\\");
    }

    static boolean startsAJob(String text) {
        return bare(text).matches("(?s).*(?<![&|<>;])&(?![&>]).*");
    }

    private Command command() {
        String first = take();
        Optional<PastedLine> pasted = pastes.withoutPrompt(first);
        String note = pasted.map(PastedLine::prompt)
                .filter(prompt -> !prompt.isEmpty())
                .map(prompt -> "_lab_note " + Words.onOneLine(Pastes.dropped(prompt)) + "; ")
                .orElse("");
        String text = from(pasted.map(PastedLine::command).orElse(first));
        if (!isProducerAlone(bare(text))) {
            return new Command(note + text, unended);
        }
        // Tutorials show what was typed into a producer behind its prompt, >, and the Ctrl-C that ended it.
        List<String> records = new ArrayList<>();
        boolean ended = false;
        while (!ended
                && peek().filter(line -> line.matches(">.*|\\^[CD]%?\\h*")).isPresent()) {
            String typed = take().replaceFirst("^>", "");
            ended = typed.matches("\\h*\\^[CD]%?\\h*");
            records.add(ended ? "" : typed);
        }
        String input = String.join(
                "\n", records.stream().filter(typed -> !typed.isEmpty()).toList());
        String redirect =
                input.isEmpty() ? records.isEmpty() ? "" : "</dev/null " : "<<<" + Words.onOneLine(input) + " ";
        return new Command(note + redirect + text + "\n".repeat(records.size()), input.isEmpty() ? NO_RECORDS : "");
    }

    /** The command that starts here. It goes on in a quote, and after a backslash, a pipe or a here-document. */
    private String from(String first) {
        String line = mended(first);
        while (bare(line).matches("(?s).*(['\"].*|\\\\)") && peek().isPresent()) {
            line = mended(line + "\n" + take());
        }
        StringBuilder text = new StringBuilder(line).append('\n');
        for (Matcher found = NOT_BARE.matcher(line); found.find(); ) {
            if (found.group("end") != null) {
                hereDocument(found.group("end").replaceAll("['\"\\\\]", ""), text);
            }
        }
        return text + (bare(line).matches("(?s).*(\\||&&)\\h*") && peek().isPresent() ? from(take()) : "");
    }

    /** A web page indents the last line too, and bash would then read on to the end of the script. */
    private void hereDocument(String end, StringBuilder text) {
        while (peek().isPresent()) {
            String line = take();
            if (line.strip().equals(end)) {
                text.append(end).append('\n');
                return;
            }
            text.append(line).append('\n');
        }
        unended = "the here-document has no last line. End it with a line that holds only " + end + ".";
    }

    /** Without the spaces that nobody can see after the backslash of a continued line. */
    private static String mended(String line) {
        return goesOn(line) ? line.stripTrailing() : line;
    }

    private static String bare(String text) {
        return NOT_BARE.matcher(text).replaceAll(found -> found.group().startsWith("<<") ? "<" : " ");
    }

    private static boolean isProducerAlone(String bare) {
        List<String> words = List.of(bare.strip().split("\\s+", -1));
        return ToolNames.named(words.get(ContainerPrefix.length(words))).equals(Optional.of(Tool.CONSOLE_PRODUCER))
                && bare.matches("[^<|;&]*\\s(--|[–—])topic[^<|;&]*");
    }

    private Optional<String> peek() {
        if (ahead == null && lines.hasNext()) {
            ahead = lines.next();
        }
        return Optional.ofNullable(ahead);
    }

    private String take() {
        String line = peek().orElseThrow();
        ahead = null;
        return line;
    }
}
