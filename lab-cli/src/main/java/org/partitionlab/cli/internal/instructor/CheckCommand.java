package org.partitionlab.cli.internal.instructor;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.partitionlab.classroom.internal.authoring.ActTableText;
import org.partitionlab.classroom.internal.authoring.ExerciseCheck;
import org.partitionlab.cli.internal.common.Subcommand;
import org.partitionlab.course.internal.catalog.CourseUnit;
import org.partitionlab.course.internal.catalog.DrillFolder;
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
        description = "Check an exercise or a drill that you are writing, and name all its faults.",
        footer = {"", "Example:", "  ./lab check 17"})
public final class CheckCommand extends Subcommand {
    @Parameters(paramLabel = "EXERCISE", description = "As 3, 03, alter or 03-alter, or a drill's name. Default: all.")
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
        List<CourseUnit> exercises = chosen();
        List<String> tables = new ArrayList<>();
        List<Fault> faults = new ArrayList<>();
        try (SourceCompiler compiler = new SourceCompiler();
                Runner runner = new Runner(compiler, JavaCommand.ownClassPath())) {
            for (CourseUnit exercise : exercises) {
                ExerciseCheck.Result result = ExerciseCheck.run(exercise, runner, seeds, err()::println);
                faults.addAll(result.faults());
                tables.add(ActTableText.of(exercise.name(), result.acts()));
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
        tables.forEach(out()::print);
        faults.forEach(out()::println);
        String checked = Phrases.some(exercises.stream().map(CourseUnit::name).toList());
        out().println((faults.isEmpty() ? "No fault" : Phrases.count(faults.size(), "fault", "faults")) + " in "
                + checked + ".");
        return faults.isEmpty() ? 0 : 1;
    }

    /** The package has the drills, but not their scripts. */
    private List<CourseUnit> chosen() {
        List<DrillFolder> drills = DrillFolder.all(course().root());
        List<String> others = new ArrayList<>(names);
        others.removeAll(drills.stream().map(DrillFolder::name).toList());
        List<CourseUnit> units = new ArrayList<>();
        if (names.isEmpty() || !others.isEmpty()) {
            units.addAll(course().exercises(others));
        }
        drills.stream()
                .filter(drill -> names.isEmpty() ? drill.hasScripts() : names.contains(drill.name()))
                .forEach(units::add);
        return units;
    }
}
