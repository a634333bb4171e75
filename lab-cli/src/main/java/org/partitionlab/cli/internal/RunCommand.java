package org.partitionlab.cli.internal;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.partitionlab.course.internal.ExerciseFolder;
import org.partitionlab.layout.internal.LabException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "run",
        description = "Run an exercise: its walkthrough, and then your answers.",
        footer = {"", "Exit status: 0 if every task is DONE, else 1.", "", "Example:", "  ./lab run 3"})
final class RunCommand extends Subcommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "EXERCISE",
            description = "As 3, 03, alter or 03-alter. Default: the first unfinished one.")
    private @Nullable String name;

    @Option(names = "--all", description = "Check your answers to every exercise, and show only the verdicts.")
    private boolean all;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (all && name != null) {
            throw new LabException("Give an exercise or --all, not both.");
        }
        List<ExerciseFolder> exercises = all
                ? ExerciseFolder.all(LabCommand.root())
                : Standing.current(name).stream().toList();
        boolean done = true;
        try (Attempts attempts = new Attempts(out(), false)) {
            for (ExerciseFolder exercise : exercises) {
                done &= attempts.run(exercise, all ? Attempts.Show.VERDICTS : Attempts.Show.WALKTHROUGH_AND_TASKS);
            }
        }
        if (!done && !all) {
            ExerciseFolder exercise = exercises.get(0);
            err().println("Edit " + display(exercise.answers()) + ", and run this again. For a hint: ./lab hint "
                    + exercise.name());
        } else {
            err().println(Standing.current(null)
                    .map(next -> "Next: read " + display(next.lessonFile()) + ", and run ./lab run " + next.name())
                    .orElse("The whole course is done."));
        }
        return done ? 0 : 1;
    }
}
