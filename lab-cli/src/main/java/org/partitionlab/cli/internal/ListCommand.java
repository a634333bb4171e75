package org.partitionlab.cli.internal;

import java.util.Locale;
import java.util.Map;
import org.partitionlab.course.internal.ExerciseFolder;
import org.partitionlab.course.internal.Lesson;
import org.partitionlab.course.internal.Outcome;
import picocli.CommandLine.Command;

@Command(
        name = "list",
        description = "Show your progress, task by task.",
        footer = {"", "Example:", "  ./lab list"})
final class ListCommand extends Subcommand {

    @Override
    public Integer call() {
        int done = 0;
        int all = 0;
        for (ExerciseFolder exercise : ExerciseFolder.all(LabCommand.root())) {
            Standing standing = Standing.of(exercise);
            Lesson lesson = exercise.lesson();
            out().println(exercise.name() + ": " + lesson.title()
                    + (standing.stale() ? "   (results are older than your answer)" : ""));
            for (Map.Entry<Integer, String> task : lesson.tasks().entrySet()) {
                Outcome outcome = standing.outcomes().get(task.getKey());
                out().println(Tty.withColour(String.format(
                        Locale.ROOT,
                        "  %-9s %2d %s",
                        outcome == null ? "not run" : outcome.label(),
                        task.getKey(),
                        task.getValue())));
                done += outcome == Outcome.DONE && !standing.stale() ? 1 : 0;
                all++;
            }
        }
        out().println("\n" + done + " of " + all + " done."
                + Standing.current(null)
                        .map(next -> " Next: ./lab run " + next.name())
                        .orElse(""));
        return 0;
    }
}
