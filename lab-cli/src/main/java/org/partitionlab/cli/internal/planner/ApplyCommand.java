package org.partitionlab.cli.internal.planner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cli.internal.common.LabContext;
import org.partitionlab.cli.internal.common.Subcommand;
import org.partitionlab.input.internal.UserText;
import org.partitionlab.planner.internal.lint.Lint;
import org.partitionlab.planner.internal.live.Apply;
import org.partitionlab.planner.internal.live.Connection;
import org.partitionlab.planner.internal.live.ProgressBar;
import org.partitionlab.planner.internal.live.ThrottleRate;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.PlanSummary;
import org.partitionlab.planner.internal.read.PlanText;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.OnExit;
import org.partitionlab.support.internal.Phrases;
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
            "",
            "Example:",
            "  ./lab apply plan.json --bootstrap-server localhost:9092 --throttle 50M"
        })
public final class ApplyCommand extends Subcommand {

    @Parameters(paramLabel = "PLAN", description = "Reassignment JSON.")
    private Path file = Path.of("");

    @Mixin
    private ClusterOptions cluster = new ClusterOptions();

    @Option(
            names = "--throttle",
            paramLabel = "RATE",
            description = "Bytes a second for each broker, as 50000000 or 50M. Default: no limit.")
    private @Nullable String throttle;

    @Option(
            names = "--stall-timeout",
            paramLabel = "SECONDS",
            description = "Stop waiting after so long with no headway. Default: 300.")
    private int stallSeconds = 300;

    @Option(
            names = {"--yes", "-y"},
            description = "Do not ask.")
    private boolean yes;

    public ApplyCommand(LabContext context) {
        super(context);
    }

    @Override
    public Integer call() throws IOException {
        OptionalLong rate = throttle == null ? OptionalLong.empty() : OptionalLong.of(ThrottleRate.parse(throttle));
        if (stallSeconds < 1) {
            throw new LabException("--stall-timeout must be at least 1 second.");
        }
        if (StateOptions.isStandardInput(file)) {
            throw new LabException("apply needs the plan in a file, so that its journal can lie beside it.");
        }
        PlanText text = PlanText.read(UserText.read(file), file.toString());
        try (Connection connection = cluster.connect()) {
            Apply apply = new Apply(connection, text, Path.of(file.toString().replaceFirst("\\.json$", "")));
            ClusterState state = apply.state();
            err().println(Lint.of(text, state, List.of(), Map.of()).text());
            if (!apply.safe()) {
                err().println("lab: nothing was changed. Mend the errors first.");
                return 1;
            }
            if (apply.remaining().moves().isEmpty() && !apply.resumes()) {
                out().println("The cluster is already as the plan has it.");
                return 0;
            }
            err().print((apply.resumes() ? "Resuming an unfinished apply. What is left:\n" : "")
                    + PlanSummary.of(apply.remaining(), state));
            err().println(
                            rate.isPresent()
                                    ? "Throttle: " + Phrases.bytes(rate.getAsLong()) + "/s for each broker."
                                    : "No throttle: the copies go as fast as they can.");
            if (!yes && !confirmed()) {
                err().println("lab: nothing was changed. Answer y, or give --yes.");
                return 1;
            }
            return run(apply, rate);
        }
    }

    private int run(Apply apply, OptionalLong rate) throws IOException {
        String again = "Kafka goes on with any move that has begun, and any throttle stays."
                + " Run the same command again to finish.";
        OnExit onInterrupt = new OnExit(() -> err().println("\nlab: interrupted. " + again));

        ProgressBar bar =
                new ProgressBar(err(), apply.remaining().topics(), context().terminal());
        try {
            Optional<String> unfinished = apply.run(rate, Duration.ofSeconds(stallSeconds), err()::println, bar);
            bar.endLine();
            unfinished.ifPresentOrElse(
                    reason -> err().println("lab: " + reason),
                    () -> out().println(
                                    "Done. The cluster is as the plan has it, and the throttles are as they were."));
            return unfinished.isEmpty() ? 0 : 1;
        } catch (LabException e) {
            bar.endLine();
            throw new LabException(e.getMessage() + " " + again, e);
        } finally {
            onInterrupt.cancel();
        }
    }

    private boolean confirmed() throws IOException {
        err().print("Apply this plan? [y/N] ");
        err().flush();
        String answer = new BufferedReader(new InputStreamReader(in(), UTF_8)).readLine();
        if (answer == null) {
            err().println();
        }
        return answer != null && answer.strip().matches("(?i)y|yes");
    }
}
