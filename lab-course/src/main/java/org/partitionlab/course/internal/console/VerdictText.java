package org.partitionlab.course.internal.console;

import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.partitionlab.course.internal.record.Outcome;
import org.partitionlab.course.internal.record.RunRecord;
import org.partitionlab.course.internal.record.Section;
import org.partitionlab.course.internal.record.Verdict;
import org.partitionlab.support.internal.ConsoleText;

/** Renders verdicts for the console. */
public enum VerdictText {
    PLAIN,
    COLOURED;

    private static final int INDENT = 15;
    private static final int LABEL_WIDTH = 9;
    private static final Pattern COLOUR = Pattern.compile("\u001B\\[[\\d;]*m");

    public String label(Outcome outcome) {
        if (this == PLAIN) {
            return outcome.label();
        }
        int colour =
                switch (outcome) {
                    case DONE -> 32;
                    case TO_DO -> 33;
                    case WRONG, LAB_FAULT -> 31;
                };
        return "\u001B[1;" + colour + "m" + outcome.label() + "\u001B[0m";
    }

    /** One line of a list of tasks. A task with no outcome has not been run. */
    public String line(@Nullable Outcome outcome, int number, String title) {
        String word = outcome == null ? "not run" : outcome.label();
        String label = (outcome == null ? word : label(outcome)) + " ".repeat(LABEL_WIDTH - word.length());
        return String.format(Locale.ROOT, "  %s %2s %s\n", label, number == Section.WALKTHROUGH ? "" : number, title);
    }

    /** For keeping console output in a file. */
    public static String withoutColour(String text) {
        return COLOUR.matcher(text).replaceAll("");
    }

    /** A line for each task, with the reason under it, and the score. A walkthrough shows only if it failed. */
    public String of(RunRecord run) {
        StringBuilder text = new StringBuilder();
        for (Section section : run.sections()) {
            Verdict verdict = section.verdict();
            if (section.number() == Section.WALKTHROUGH && section.done()) {
                continue;
            }
            text.append(line(verdict.outcome(), section.number(), section.title()));
            text.append(ConsoleText.wrap(verdict.reason(), INDENT));
            if (verdict.location() != null) {
                text.append(ConsoleText.indent(verdict.location(), INDENT));
            }
        }
        if (!run.tasks().isEmpty()) {
            long done = run.tasks().stream().filter(Section::done).count();
            text.append("\n  " + done + " of " + run.tasks().size() + " done.\n");
        }
        return text.toString();
    }
}
