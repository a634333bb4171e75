package org.partitionlab.cli.internal.shell;

import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cli.internal.common.Subcommand;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.runner.internal.byhand.Place;
import org.partitionlab.runner.internal.byhand.TrySession;
import org.partitionlab.runner.internal.study.ExerciseProgress;
import org.partitionlab.support.internal.LabException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "try",
        description = "Solve a task by hand, in bash. It needs no Java.",
        footer = {
            "",
            "In the shell, help lists the commands. With piped input, it runs one task, checks it when the",
            "input ends, and exits with 0 only if it is DONE.",
            "",
            "Example:",
            "  ./lab try 3"
        })
public final class TryCommand extends Subcommand {
    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "EXERCISE",
            description = "As 3, 03, alter or 03-alter. Default: the first unfinished one.")
    private @Nullable String name;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "TASK",
            description = "Its number. Default: the first that is not DONE.")
    private @Nullable Integer task;

    @Option(names = "--walkthrough", description = "Open the shell on the cluster that the walkthrough starts from.")
    private boolean walkthrough;

    @Mixin
    private WebOption web = new WebOption();

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (walkthrough && task != null) {
            throw new LabException("Give a task or --walkthrough, not both.");
        }
        Optional<ExerciseFolder> exercise = ExerciseProgress.current(course(), name);
        if (exercise.isEmpty()) {
            err().println("The whole course is done. To try a task again, name its exercise.");
            return 0;
        }
        Place first = walkthrough ? Place.walkthrough(exercise.get()) : Place.task(exercise.get(), task);
        try (WebOption page = web.open(err());
                TrySession session = new TrySession(
                        first,
                        new PlannerCommands(lab()).all(),
                        page::follow,
                        context().verdicts(),
                        context().keyboard())) {
            return session.run(out(), err());
        }
    }
}
