package org.partitionlab.course.internal;

import java.util.List;
import org.partitionlab.layout.Layout;

/** Renders a transcript's entries for the console. */
public final class TranscriptText {
    private static final int MOST_LINES = 24;
    private static final int LINES_KEPT = 8;
    private static final int LONGEST_LINE = 600;

    private final boolean abridged;

    /** Abridged text cuts long output short, and leaves stack frames out. */
    public TranscriptText(boolean abridged) {
        this.abridged = abridged;
    }

    public static String heading(int number, String title) {
        String name = number == Section.WALKTHROUGH ? title : "Task " + number + ": " + title;
        return "--- " + name + " " + "-".repeat(Math.max(3, 95 - name.length())) + "\n\n";
    }

    /** The entry and a blank line, or nothing. */
    public String of(Entry entry) {
        String text = body(entry);
        return text.isEmpty() ? "" : text + "\n";
    }

    private String body(Entry entry) {
        if (entry instanceof Entry.Step step) {
            return "  # " + step.title() + "\n";
        } else if (entry instanceof Entry.Note note) {
            return Text.wrap(note.text().replace("`", ""), 2);
        } else if (entry instanceof Entry.Command command) {
            String typed = Text.typed(command.command().strip().replaceFirst("^\\$\\h+", ""), command.input());
            String status = command.exitStatus() == 0 ? "" : "    [exit status " + command.exitStatus() + "]\n";
            return Text.indent("$ " + cut(typed), 2) + Text.indent(cut(command.output()), 4) + status;
        } else if (entry instanceof Entry.File file) {
            return "  " + file.name() + ":\n" + Text.indent(cut(file.content()), 4);
        } else if (entry instanceof Entry.Call call) {
            return "  [Java] " + call.what() + "\n" + (call.error() == null ? "" : Text.indent(call.error(), 4));
        } else if (entry instanceof Entry.Picture picture) {
            Layout before = picture.before();
            return Text.indent(
                    before == null
                            ? picture.after().grid()
                            : before.diff(picture.after()).grid(),
                    4);
        } else if (entry instanceof Entry.Varies varies) {
            return Text.wrap("(Kafka chooses " + varies.what() + " at random, so this differs from run to run.)", 2);
        }
        return "";
    }

    private String cut(String text) {
        if (!abridged) {
            return text.stripTrailing();
        }
        List<String> lines = Text.withoutStackFrames(text)
                .stripTrailing()
                .lines()
                .map(line -> line.length() <= LONGEST_LINE
                        ? line
                        : line.substring(0, 200) + " [the rest is in transcript.txt]")
                .toList();
        if (lines.size() <= MOST_LINES) {
            return String.join("\n", lines);
        }
        return String.join("\n", lines.subList(0, LINES_KEPT)) + "\n[" + (lines.size() - LINES_KEPT)
                + " more lines are in transcript.txt]";
    }
}
