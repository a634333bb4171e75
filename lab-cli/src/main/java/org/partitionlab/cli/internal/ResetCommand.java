package org.partitionlab.cli.internal;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.partitionlab.course.internal.ExerciseFolder;
import org.partitionlab.layout.internal.Folders;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "reset",
        description = "Start an exercise over. Your work is kept in its backup folder.",
        footer = {"", "Example:", "  ./lab reset 3"})
final class ResetCommand extends Subcommand {
    @Parameters(paramLabel = "EXERCISE", description = "As 3, 03, alter or 03-alter.")
    private String name = "";

    @Override
    public Integer call() throws IOException {
        ExerciseFolder exercise = ExerciseFolder.named(LabCommand.root(), name);
        Path answers = exercise.answers();
        byte[] stub = Files.readAllBytes(exercise.stub());
        if (Files.exists(answers) && Files.mismatch(answers, exercise.stub()) >= 0) {
            Path folder = Files.createDirectories(exercise.folder().resolve("backup"));
            Path backup = Stream.iterate(1, number -> number + 1)
                    .map(number -> folder.resolve("Answers-" + number + ".java.txt"))
                    .filter(Files::notExists)
                    .findFirst()
                    .orElseThrow();
            out().println("Your work is kept in " + display(Files.copy(answers, backup)));
        }
        Files.createDirectories(requireNonNull(answers.getParent()));
        // Written, not copied, so that it is newer than anything that Maven has compiled.
        Files.write(answers, stub);
        Folders.delete(Standing.resultsOf(exercise));
        out().println(display(answers) + " is as it was at the start.");
        return 0;
    }
}
