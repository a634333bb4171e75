package org.partitionlab.cli.internal.planner;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cli.internal.common.Subcommand;
import org.partitionlab.planner.internal.check.RackRule;
import org.partitionlab.planner.internal.live.ApplyDialogue;
import org.partitionlab.planner.internal.live.Connection;
import org.partitionlab.planner.internal.live.JobFiles;
import org.partitionlab.planner.internal.live.Pace;
import org.partitionlab.planner.internal.live.ThrottleRate;
import org.partitionlab.planner.internal.live.Time;
import org.partitionlab.planner.internal.model.FillLimit;
import org.partitionlab.planner.internal.read.PlanText;
import org.partitionlab.support.internal.LabException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "apply",
        description = "Carry out a plan, one topic at a time. After an interruption, run it again to finish.",
        footer = {
            "",
            "The rollback and the journal are written beside the plan.",
            "Exit status: 1 if the plan is refused, or the job is still unfinished.",
            "",
            "Example:",
            "  ./lab apply plan.json --bootstrap-server localhost:9092 --throttle 50M"
        })
public final class ApplyCommand extends Subcommand {
    @Parameters(paramLabel = "PLAN", description = "Reassignment JSON, or the journal of an unfinished apply.")
    private Path file = Path.of("");

    @Mixin
    private ClusterOptions cluster = new ClusterOptions();

    @Option(
            names = "--throttle",
            paramLabel = "RATE",
            description = "Bytes a second for each broker, as 50000000 or 50M, or none."
                    + " Default: 50M for more than 1 GB, and else none. An unfinished apply keeps its rate.")
    private @Nullable String throttle;

    @Mixin
    private FillOptions fill = new FillOptions();

    @Option(
            names = "--stall-timeout",
            paramLabel = "SECONDS",
            description = "Stop waiting after so long with no headway. Default: 300.")
    private int stallSeconds = 300;

    @Option(
            names = "--max-moves",
            paramLabel = "N",
            description = "How many partitions of one broker move at once. Default: 20.")
    private int mostMoves = 20;

    @Option(
            names = "--abandon",
            description = "Give an unfinished apply up: cancel what is moving, and remove its throttles.")
    private boolean abandon;

    @Option(
            names = RackRule.OPTION,
            description = "Accept two replicas of a partition in one rack, though another rack is free.")
    private boolean allowRackClashes;

    @Option(
            names = {"--yes", "-y"},
            description = "Do not ask.")
    private boolean yes;

    @Override
    public Integer call() throws IOException {
        OptionalLong rate = throttle == null ? OptionalLong.empty() : ThrottleRate.parse(throttle);
        FillLimit limit = fill.limit();
        if (stallSeconds < 1 || mostMoves < 1) {
            throw new LabException(
                    stallSeconds < 1
                            ? "--stall-timeout must be at least 1 second."
                            : "--max-moves must be at least 1.");
        }
        if (StateOptions.isStandardInput(file)) {
            throw new LabException("apply needs the plan in a file, so that its journal can lie beside it.");
        }
        JobFiles files = JobFiles.of(file);
        if (!Files.exists(file) && !Files.exists(files.journal()) && !(abandon && file.equals(files.journal()))) {
            throw new LabException("There is no file " + file + ".");
        }
        PlanText text = abandon ? null : files.planIn(file, err()::println).orElse(null);
        try (Connection connection = cluster.connect()) {
            var dialogue = new ApplyDialogue(
                    connection,
                    Time.REAL,
                    limit,
                    yes ? null : in(),
                    out(),
                    err(),
                    context().terminal());
            Pace pace = new Pace(rate, mostMoves, Duration.ofSeconds(stallSeconds));
            return abandon
                    ? dialogue.abandon(files)
                    : dialogue.apply(text, files, pace, throttle != null, allowRackClashes);
        }
    }
}
