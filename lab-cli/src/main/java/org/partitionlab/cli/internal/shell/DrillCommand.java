package org.partitionlab.cli.internal.shell;

import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cli.internal.common.Subcommand;
import org.partitionlab.course.internal.catalog.DrillFolder;
import org.partitionlab.course.internal.engine.RunConfig;
import org.partitionlab.runner.internal.byhand.Place;
import org.partitionlab.runner.internal.byhand.TrySession;
import org.partitionlab.runner.internal.study.Drills;
import org.partitionlab.runner.internal.study.OwnDrills;
import org.partitionlab.support.internal.LabException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "drill",
        description = "Find and repair the fault of a broken cluster, from its symptom.",
        footer = {
            "",
            "With piped input, it is checked when the input ends, and exits with 0 only if it is DONE.",
            "",
            "Example:",
            "  ./lab drill"
        })
public final class DrillCommand extends Subcommand {
    private static final String NO_PLANNER =
            "the planner's commands are off in a drill, because show names most faults."
                    + " Use Kafka's own tools, or start this incident again with: ./lab drill --planner ";

    @Parameters(
            arity = "0..1",
            paramLabel = "NAME",
            description = "Its number or its name. Default: one that is not solved.")
    private @Nullable String name;

    @Option(names = "--list", description = "Show the drills, and which are solved.")
    private boolean list;

    @Option(
            names = "--seed",
            paramLabel = "NUMBER",
            description = "Decides the names, the sizes and the culprit. Default: a new one.")
    private long seed = RunConfig.Conditions.freshSeed();

    @Option(names = "--planner", description = "Add the planner's commands. Its show names most faults.")
    private boolean withPlanner;

    @Mixin
    private WebOption web = new WebOption();

    @Override
    public Integer call() throws IOException, InterruptedException {
        Drills drills = OwnDrills.of(context().root(), context().template(), System.getenv());
        if (list) {
            out().println(drills.progress(context().verdicts()) + " ./lab drill NUMBER starts one.");
            return 0;
        }
        if (Long.toString(seed).length() > 18) {
            throw new LabException("--seed may have up to 18 digits.");
        }
        Optional<DrillFolder> drill = name == null ? drills.unsolved(seed) : Optional.of(drills.named(name));
        if (drill.isEmpty()) {
            err().println("Every drill is solved. Name one, and a new seed gives you another incident.");
            return 0;
        }
        String noPlanner = NO_PLANNER + drill.get().number() + " --seed " + seed;
        try (WebOption page = web.open(err());
                TrySession session = new TrySession(
                        Place.drill(drill.get(), seed),
                        new PlannerCommands(lab())
                                .all().stream()
                                        .map(command -> withPlanner ? command : command.turnedOff(noPlanner))
                                        .toList(),
                        page::follow,
                        context().verdicts(),
                        context().keyboard())) {
            return session.run(out(), err());
        }
    }
}
