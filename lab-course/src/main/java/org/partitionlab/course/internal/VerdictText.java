package org.partitionlab.course.internal;

import java.util.Locale;

/** Renders verdicts for the console. */
public final class VerdictText {
    private static final int INDENT = 15;

    private VerdictText() {}

    /** A line for each task, with the reason under it, and the score. A walkthrough shows only if it failed. */
    public static String of(RunRecord run) {
        StringBuilder text = new StringBuilder();
        for (Section section : run.sections()) {
            Verdict verdict = section.verdict();
            if (section.number() == Section.WALKTHROUGH && verdict.outcome() == Outcome.DONE) {
                continue;
            }
            String number = section.number() == Section.WALKTHROUGH ? "" : Integer.toString(section.number());
            text.append(String.format(
                    Locale.ROOT, "  %-9s %2s %s\n", verdict.outcome().label(), number, section.title()));
            text.append(Text.wrap(verdict.reason(), INDENT));
            if (verdict.location() != null) {
                text.append(Text.indent(verdict.location(), INDENT));
            }
        }
        if (!run.tasks().isEmpty()) {
            long done = run.tasks().stream()
                    .filter(task -> task.verdict().outcome() == Outcome.DONE)
                    .count();
            text.append("\n  ")
                    .append(done)
                    .append(" of ")
                    .append(run.tasks().size())
                    .append(" done.\n");
        }
        return text.toString();
    }
}
