package org.partitionlab.cli.internal.instructor;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.partitionlab.classroom.internal.authoring.ExerciseCheck;
import org.partitionlab.cli.internal.common.Subcommand;
import org.partitionlab.course.internal.catalog.ExerciseFolder;
import org.partitionlab.matrix.internal.Baseline;
import org.partitionlab.runner.internal.Runner;
import org.partitionlab.runner.internal.SourceCompiler;
import org.partitionlab.runner.internal.trial.Fault;
import org.partitionlab.support.internal.JavaCommand;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Phrases;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = "Check an exercise that you are writing, and name all its faults.",
        footer = {"", "Example:", "  ./lab check 17"})
public final class CheckCommand extends Subcommand {
    @Parameters(paramLabel = "EXERCISE", description = "As 3, 03, alter or 03-alter. Default: all.")
    private List<String> names = new ArrayList<>();

    @Option(names = "--seeds", paramLabel = "N", description = "Try each answer with so many seeds. Default: 1.")
    private int seeds = 1;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (seeds < 1 || seeds > 1000) {
            throw new LabException("--seeds goes from 1 to 1000.");
        }
        Path baselineFile = course().withSolutions().root().resolve("config/kafka-baseline.json");
        Baseline baseline = Baseline.read(baselineFile);
        List<ExerciseFolder> exercises = course().exercises(names);
        List<Fault> faults = new ArrayList<>();
        try (SourceCompiler compiler = new SourceCompiler();
                Runner runner = new Runner(compiler, JavaCommand.ownClassPath())) {
            for (ExerciseFolder exercise : exercises) {
                ExerciseCheck.Result result = ExerciseCheck.run(exercise, runner, seeds, err()::println);
                faults.addAll(result.faults());
                result.observations()
                        .map(seen -> baseline.drifted(exercise.name(), seen))
                        .filter(drifted -> !drifted.isEmpty())
                        .ifPresent(drifted -> faults.add(new Fault(
                                baselineFile,
                                "It lacks these observations of " + exercise.name() + ", or has other values: "
                                        + Phrases.some(drifted) + ".",
                                "./lab matrix --exercise " + exercise.name() + " --accept")));
            }
        }
        err().println();
        faults.forEach(out()::println);
        String checked =
                Phrases.some(exercises.stream().map(ExerciseFolder::name).toList());
        out().println((faults.isEmpty() ? "No fault" : Phrases.count(faults.size(), "fault", "faults")) + " in "
                + checked + ".");
        return faults.isEmpty() ? 0 : 1;
    }
}
