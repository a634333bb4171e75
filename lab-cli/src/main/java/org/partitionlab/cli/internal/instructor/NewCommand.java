package org.partitionlab.cli.internal.instructor;

import java.io.IOException;
import org.partitionlab.classroom.internal.authoring.NewExercise;
import org.partitionlab.cli.internal.common.Subcommand;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.support.internal.Folders;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "new",
        description = "Write a small exercise that passes the check, to make your own from.",
        footer = {"", "Example:", "  ./lab new client-quotas"})
public final class NewCommand extends Subcommand {
    @Parameters(
            paramLabel = "NAME",
            description = "Small letters and hyphens. Without a number in front, it comes last.")
    private String name = "";

    @Override
    public Integer call() throws IOException {
        ExerciseFolder exercise = NewExercise.write(course().withSolutions().root(), name);
        out().println("Wrote " + Folders.display(exercise.folder()) + " and "
                + Folders.display(exercise.solutionFolder()) + ".\n"
                + "Start with " + Folders.display(exercise.testClass()) + "\n"
                + "After each change, run: ./lab check " + exercise.name() + "\n"
                + "docs/writing.adoc has the rules.");
        return 0;
    }
}
