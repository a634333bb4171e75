package org.partitionlab.handouts.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.List;
import org.partitionlab.course.internal.record.Entry;
import org.partitionlab.layout.internal.Diagram;
import org.partitionlab.layout.internal.Svg;
import org.partitionlab.support.internal.Adoc;
import org.partitionlab.support.internal.ConsoleText;

/** Renders a transcript as AsciiDoc. Commands and files are in blocks of their own, which paste into a shell. */
final class TranscriptAdoc {
    /** What fits on a line of the PDF, whose own line breaks would end up in the clipboard. */
    private static final int WIDTH = 92;

    private static final String COMMAND = "command%unbreakable";

    private TranscriptAdoc() {}

    static String of(List<Entry> entries) {
        StringBuilder adoc = new StringBuilder();
        for (int i = 0; i < entries.size(); i++) {
            // Two varying parts in a row read as one.
            if (entries.get(i) instanceof Entry.EndVaries
                    && i + 1 < entries.size()
                    && entries.get(i + 1) instanceof Entry.Varies) {
                i++;
            } else {
                adoc.append(of(entries.get(i)));
            }
        }
        return adoc.toString();
    }

    static String of(Entry entry) {
        if (entry instanceof Entry.Step step) {
            return "[discrete]\n==== " + Adoc.prose(step.title()) + "\n\n";
        } else if (entry instanceof Entry.Note note) {
            return Adoc.prose(note.text()) + "\n\n";
        } else if (entry instanceof Entry.Command command) {
            String output = ConsoleText.abridged(command.output(), "left out")
                    + (command.exitStatus() == 0 ? "" : "\n[exit status " + command.exitStatus() + "]");
            return Adoc.listing(COMMAND, typed(command))
                    + (output.isBlank() ? "" : Adoc.listing("output", output.replaceFirst("^\n+", "")));
        } else if (entry instanceof Entry.File file) {
            return file(file);
        } else if (entry instanceof Entry.Call call) {
            return "From Java: " + Adoc.text(call.what()) + ".\n\n"
                    + (call.error() == null ? "" : Adoc.listing("output", call.error()));
        } else if (entry instanceof Entry.Picture picture) {
            return picture.after().topics().isEmpty() && picture.before() == null
                    ? ""
                    : Diagram.of(picture.before(), picture.after()).stream()
                            .map(TranscriptAdoc::sheets)
                            .collect(joining());
        } else if (entry instanceof Entry.Sketched sketched) {
            return sheets(List.of(sketched.sketch().svg()));
        } else if (entry instanceof Entry.Varies varies) {
            return "[.varies]\nChance decides " + Adoc.text(varies.what())
                    + ". What follows is from a real run, and yours may differ.\n\n// varies\n";
        }
        return "// end varies\n\n";
    }

    /** A long command, continued over lines before its options. One with quotes is left alone: they may hold spaces. */
    static String wrapped(String command) {
        if (command.length() <= WIDTH || command.matches("(?s).*['\"\n].*")) {
            return command;
        }
        StringBuilder lines = new StringBuilder();
        int lineStart = 0;
        // This command has settings in place of options.
        String between = command.startsWith("new-cluster ") ? " " : " (?=--|[<>] )";
        for (String part : command.split(between, -1)) {
            if (!lines.isEmpty() && lines.length() - lineStart + part.length() + 3 > WIDTH) {
                lineStart = lines.append(" \\\n").length();
                lines.append("  ");
            }
            lines.append(lines.isEmpty() ? "" : " ").append(part);
        }
        return lines.toString();
    }

    /** All that a reader types, in order, less what Kafka refuses. It has every file and every input. */
    static String script(List<Entry> entries) {
        StringBuilder script = new StringBuilder();
        String heading = "";
        boolean varies = false;
        boolean differs = false;
        for (Entry entry : entries) {
            varies = entry instanceof Entry.Varies || (varies && !(entry instanceof Entry.EndVaries));
            String typed = "";
            if (entry instanceof Entry.Step step) {
                heading = "\n# " + step.title().replace("`", "") + "\n";
            } else if (entry instanceof Entry.Command command && command.exitStatus() == 0) {
                typed = typed(command);
            } else if (entry instanceof Entry.File file && file.byHand()) {
                typed = typed(file);
                differs |= varies;
            }
            if (!typed.isEmpty()) {
                script.append(heading).append(typed).append('\n');
                heading = "";
            }
        }
        String listing = Adoc.listing("command.script", script.toString().strip());
        return differs ? "// varies\n" + listing + "// end varies\n\n" : listing;
    }

    private static String typed(Entry.Command command) {
        return ConsoleText.typed(wrapped(command.command()), command.input());
    }

    private static String typed(Entry.File file) {
        return ConsoleText.typed("cat > " + file.name(), broken(file.content()));
    }

    /** A plan on one long line gets a line for each partition. */
    private static String broken(String content) {
        return content.lines()
                .map(line -> line.length() > WIDTH && line.startsWith("{")
                        ? line.replaceAll("(\\[|},) ?(?=\\{\"topic\")", "$1\n  ")
                        : line)
                .collect(joining("\n"));
    }

    private static String file(Entry.File file) {
        String shown = ConsoleText.abridged(broken(file.content()), "left out");
        return file.byHand() && shown.equals(broken(file.content()).stripTrailing())
                ? Adoc.listing(COMMAND, typed(file))
                : "." + Adoc.code(file.name()) + "\n" + Adoc.listing("output", shown);
    }

    /** They are in one paragraph, so that they stand side by side wherever they fit. */
    private static String sheets(List<Svg> sheets) {
        return sheets.stream()
                .map(sheet -> "image:" + Adoc.embedded("svg+xml", sheet.xml().getBytes(UTF_8)) + "[\""
                        + Adoc.text(sheet.description()) + "\",pdfwidth=" + Svg.shareOfPage() + "%]")
                .collect(joining("\n", "[.diagram.text-left]\n", "\n\n"));
    }
}
