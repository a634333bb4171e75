package org.partitionlab.cli.internal.student;

import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cli.internal.common.Subcommand;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.runner.internal.study.ExerciseProgress;
import org.partitionlab.runner.internal.study.StudentRunner;
import org.partitionlab.runner.internal.study.WatchLoop;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "watch",
        description = "Run your answers each time you save them, and move on when all are DONE.",
        footer = {"", "Example:", "  ./lab watch alter"})
public final class WatchCommand extends Subcommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "EXERCISE",
            description = "Where to start. Default: the first unfinished one.")
    private @Nullable String name;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Optional<ExerciseFolder> first = ExerciseProgress.current(course(), name);
        if (first.isPresent()) {
            try (StudentRunner runner = new StudentRunner(out(), context().verdicts(), true, null)) {
                new WatchLoop(course(), runner, err(), in()).runFrom(first.get());
            }
        }
        err().println("The whole course is done.");
        return 0;
    }
}
