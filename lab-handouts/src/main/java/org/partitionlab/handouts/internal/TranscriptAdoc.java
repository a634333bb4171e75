package org.partitionlab.handouts.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.partitionlab.course.internal.record.Entry;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.internal.Diagram;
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
            return Adoc.listing(COMMAND, ConsoleText.typed(wrapped(command.command()), command.input()))
                    + (output.isBlank() ? "" : Adoc.listing("output", output.replaceFirst("^\n+", "")));
        } else if (entry instanceof Entry.File file) {
            return file(file);
        } else if (entry instanceof Entry.Call call) {
            return "From Java: " + Adoc.text(call.what()) + ".\n\n"
                    + (call.error() == null ? "" : Adoc.listing("output", call.error()));
        } else if (entry instanceof Entry.Picture picture) {
            return picture.after().topics().isEmpty() && picture.before() == null ? "" : diagrams(picture);
        } else if (entry instanceof Entry.Varies varies) {
            return "[.varies]\nKafka chooses " + Adoc.text(varies.what())
                    + " at random. What follows is from a real run, and yours will differ.\n\n// varies\n";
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

    private static String file(Entry.File file) {
        String content = file.content()
                .lines()
                .map(line -> line.length() > WIDTH && line.startsWith("{")
                        ? line.replaceAll("(\\[|},) ?(?=\\{\"topic\")", "$1\n  ")
                        : line)
                .collect(joining("\n"));
        String shown = ConsoleText.abridged(content, "left out");
        return file.byHand() && shown.equals(content.stripTrailing())
                ? Adoc.listing(COMMAND, ConsoleText.typed("cat > " + file.name(), content))
                : "." + Adoc.code(file.name()) + "\n" + Adoc.listing("output", shown);
    }

    private static String diagrams(Entry.Picture picture) {
        Layout before = picture.before();
        Layout after = picture.after();
        Set<String> topics = new TreeSet<>(after.topics());
        topics.addAll(before == null ? List.of() : before.topics());
        StringBuilder adoc = new StringBuilder();
        for (String topic : topics) {
            Diagram diagram = new Diagram(topic, before == null ? null : before.only(topic), after.only(topic));
            String alt = before == null ? "Replicas by broker" : "Replicas by broker before and after";
            String attributes = alt + ",pdfwidth=" + diagram.shareOfPage() + "%";
            adoc.append(Adoc.image("svg+xml", diagram.svg().getBytes(UTF_8), attributes) + "\n\n");
        }
        return adoc.toString();
    }
}
