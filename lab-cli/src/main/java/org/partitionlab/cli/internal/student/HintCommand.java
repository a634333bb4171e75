package org.partitionlab.cli.internal.student;

import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cli.internal.common.Subcommand;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.runner.internal.study.ExerciseProgress;
import org.partitionlab.runner.internal.study.Hints;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "hint",
        description = "Show the next hint for the first task that is not DONE.",
        footer = {"", "Example:", "  ./lab hint"})
public final class HintCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "EXERCISE", description = "Default: the first unfinished one.")
    private @Nullable String name;

    @Option(names = "--task", paramLabel = "N", description = "For this task instead.")
    private @Nullable Integer wanted;

    @Override
    public Integer call() throws IOException {
        Optional<ExerciseFolder> current = ExerciseProgress.current(course(), name);
        if (current.isEmpty()) {
            out().println("The whole course is done.");
            return 0;
        }
        ExerciseFolder exercise = current.get();
        Optional<Integer> task = Optional.ofNullable(wanted)
                .or(() -> ExerciseProgress.of(exercise).firstOpenTask());
        if (task.isEmpty()) {
            out().println("Every task of " + exercise.name() + " is DONE. For its hints, give --task.");
        } else {
            out().print(Hints.showNext(exercise, task.get(), exercise.lesson()));
            out().flush();
        }
        return 0;
    }
}
