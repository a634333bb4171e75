package org.partitionlab.cli.internal.student;

import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cli.internal.common.Subcommand;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.runner.internal.study.ExerciseProgress;
import org.partitionlab.runner.internal.study.ProgressText;
import org.partitionlab.runner.internal.study.StudentRunner;
import org.partitionlab.support.internal.Folders;
import org.partitionlab.support.internal.LabException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "run",
        description = "Run an exercise: its walkthrough, and then your answers.",
        footer = {"", "Exit status: 0 if every task is DONE, else 1.", "", "Example:", "  ./lab run 3"})
public final class RunCommand extends Subcommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "EXERCISE",
            description = "As 3, 03, alter or 03-alter. Default: the first unfinished one.")
    private @Nullable String name;

    @Option(names = "--all", description = "Check your answers to every exercise, and show only the verdicts.")
    private boolean all;

    @Option(
            names = "--seed",
            paramLabel = "NUMBER",
            description = "Repeat the cases that an earlier run drew at random.")
    private @Nullable Long seed;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (all && name != null) {
            throw new LabException("Give an exercise or --all, not both.");
        }
        List<ExerciseFolder> exercises = all
                ? course().writable().exercises()
                : ExerciseProgress.current(course(), name).stream().toList();
        Set<StudentRunner.End> ends = EnumSet.noneOf(StudentRunner.End.class);
        try (StudentRunner runner = new StudentRunner(out(), context().verdicts(), false, seed)) {
            for (ExerciseFolder exercise : exercises) {
                ends.add(runner.run(
                        exercise, all ? StudentRunner.Show.VERDICTS : StudentRunner.Show.WALKTHROUGH_AND_TASKS));
            }
        }
        boolean done = ends.stream().allMatch(StudentRunner.End.DONE::equals);
        if (ends.contains(StudentRunner.End.UNCHECKED)) {
            err().println("The run is not complete, for the reason above.");
        } else if (!done && !all) {
            ExerciseFolder exercise = exercises.get(0);
            err().println("Edit " + ProgressText.filesOf(exercise, "or")
                    + ", and run this again. For a hint: ./lab hint " + exercise.name());
        } else {
            err().println(ExerciseProgress.firstUnfinished(course())
                    .map(next ->
                            "Next: read " + Folders.display(next.lessonFile()) + ", and run ./lab run " + next.name())
                    .orElse(
                            done
                                    ? "The whole course is done."
                                    : "Each task is DONE by hand, but not each in your files."));
        }
        return done ? 0 : 1;
    }
}
