package org.partitionlab.cli.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.partitionlab.course.internal.ExerciseFolder;
import org.partitionlab.course.internal.Lesson;
import org.partitionlab.course.internal.Text;
import org.partitionlab.layout.internal.LabException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "hint",
        description = "Show the next hint for the first task that is not DONE.",
        footer = {"", "Example:", "  ./lab hint"})
final class HintCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "EXERCISE", description = "Default: the first unfinished one.")
    private @Nullable String name;

    @Option(names = "--task", paramLabel = "N", description = "For this task instead.")
    private @Nullable Integer wanted;

    @Override
    public Integer call() throws IOException {
        Optional<ExerciseFolder> current = Standing.current(name);
        Optional<Integer> open =
                current.flatMap(exercise -> Optional.ofNullable(wanted).or(Standing.of(exercise)::firstOpenTask));
        if (open.isEmpty()) {
            out().println(current.map(exercise -> "Every task of " + exercise.name() + " was DONE in its last run.")
                    .orElse("The whole course is done."));
            return 0;
        }
        ExerciseFolder exercise = current.orElseThrow();
        int task = open.get();
        Lesson lesson = exercise.lesson();
        List<String> hints = lesson.hints().get(task);
        if (hints == null) {
            throw new LabException(
                    exercise.name() + " has the tasks " + lesson.tasks().keySet() + ", and no task " + task + ".");
        }
        // An empty file for each hint that has been shown.
        Path seen = Files.createDirectories(Standing.resultsOf(exercise).resolve("hints"));
        out().println(exercise.name() + ", task " + task + ": " + lesson.tasks().get(task));
        for (int number = 1; number <= hints.size(); number++) {
            out().print("\n"
                    + Text.wrap("Hint " + number + " of " + hints.size() + ": " + plain(hints.get(number - 1)), 2));
            if (seen.resolve(task + "-" + number).toFile().createNewFile()) {
                break;
            }
        }
        out().flush();
        return 0;
    }

    private static String plain(String adoc) {
        return adoc.replaceAll("`\\+(.+?)\\+`", "$1").replace("`", "");
    }
}
