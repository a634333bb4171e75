package org.partitionlab.cli.internal.student;

import java.io.IOException;
import org.partitionlab.cli.internal.common.Subcommand;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.runner.internal.study.ExerciseReset;
import org.partitionlab.support.internal.Folders;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "reset",
        description = "Start an exercise over. Your work is kept in its backup folder.",
        footer = {"", "Example:", "  ./lab reset 3"})
public final class ResetCommand extends Subcommand {
    @Parameters(paramLabel = "EXERCISE", description = "As 3, 03, alter or 03-alter.")
    private String name = "";

    @Override
    public Integer call() throws IOException {
        ExerciseFolder exercise = course().writable().exercise(name);
        ExerciseReset.reset(exercise)
                .forEach(backup -> out().println("Your work is kept in " + Folders.display(backup)));
        out().println("The answers and the progress of " + exercise.name() + " are as they were at the start.");
        ExerciseReset.addedFiles(exercise)
                .forEach(file -> out().println("Your own file " + Folders.display(file) + " is still there."));
        return 0;
    }
}
