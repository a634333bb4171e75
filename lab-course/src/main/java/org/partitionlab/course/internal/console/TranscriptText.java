package org.partitionlab.course.internal.console;

import org.partitionlab.course.internal.record.Entry;
import org.partitionlab.course.internal.record.Section;
import org.partitionlab.layout.Layout;
import org.partitionlab.support.internal.ConsoleText;

/** Renders a transcript's entries for the console. */
public enum TranscriptText {
    WHOLE,
    /** Cuts long output short, and leaves stack frames out. */
    ABRIDGED;

    public static final String FILE_NAME = "transcript.txt";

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
            return ConsoleText.wrap(note.text().replace("`", ""), 2);
        } else if (entry instanceof Entry.Command command) {
            String typed = ConsoleText.typed(command.command().strip().replaceFirst("^\\$\\h+", ""), command.input());
            String status = command.exitStatus() == 0 ? "" : "    [exit status " + command.exitStatus() + "]\n";
            return ConsoleText.indent("$ " + cut(typed), 2) + ConsoleText.indent(cut(command.output()), 4) + status;
        } else if (entry instanceof Entry.File file) {
            return "  " + file.name() + ":\n" + ConsoleText.indent(cut(file.content()), 4);
        } else if (entry instanceof Entry.Call call) {
            return "  [Java] " + call.what() + "\n" + (call.error() == null ? "" : ConsoleText.indent(call.error(), 4));
        } else if (entry instanceof Entry.Picture picture) {
            Layout before = picture.before();
            Layout after = picture.after();
            return ConsoleText.indent(
                    before == null ? after.grid() : before.diff(after).grid(), 4);
        } else if (entry instanceof Entry.Sketched sketched) {
            return ConsoleText.indent(sketched.sketch().text(), 4);
        } else if (entry instanceof Entry.Varies varies) {
            return ConsoleText.wrap("(Chance decides " + varies.what() + ", so this differs from run to run.)", 2);
        }
        return "";
    }

    private String cut(String text) {
        return this == ABRIDGED ? ConsoleText.abridged(text, "in " + FILE_NAME) : text.stripTrailing();
    }
}
