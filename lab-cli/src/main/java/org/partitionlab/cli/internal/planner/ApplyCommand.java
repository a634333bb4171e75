package org.partitionlab.cli.internal.planner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cli.internal.common.LabContext;
import org.partitionlab.cli.internal.common.Subcommand;
import org.partitionlab.planner.internal.check.RackRule;
import org.partitionlab.planner.internal.live.Abandon;
import org.partitionlab.planner.internal.live.Apply;
import org.partitionlab.planner.internal.live.ApplyLock;
import org.partitionlab.planner.internal.live.Closing;
import org.partitionlab.planner.internal.live.Connection;
import org.partitionlab.planner.internal.live.JobFiles;
import org.partitionlab.planner.internal.live.Pace;
import org.partitionlab.planner.internal.live.ProgressBar;
import org.partitionlab.planner.internal.live.ThrottleRate;
import org.partitionlab.planner.internal.model.Finding;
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
                    + " Default: none, or the rate of the unfinished apply.")
    private @Nullable String throttle;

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

    public ApplyCommand(LabContext context) {
        super(context);
    }

    @Override
    @SuppressWarnings("try") // The lock is held, and not used.
    public Integer call() throws IOException {
        Optional<OptionalLong> rate = Optional.ofNullable(throttle).map(ThrottleRate::parse);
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
        try (Connection connection = cluster.connect();
                ApplyLock unused = new ApplyLock(files, connection)) {
            return abandon
                    ? abandon(new Abandon(connection, files), connection)
                    : apply(new Apply(connection, text, files, allowRackClashes), rate, connection);
        }
    }

    private int apply(Apply apply, Optional<OptionalLong> given, Connection connection) throws IOException {
        err().print(Finding.list(apply.findings()));
        if (apply.findings().stream().anyMatch(Finding::fatal)) {
            err().println("lab: nothing was changed. Fix the errors first.");
            return 1;
        }
        OptionalLong rate = given.orElseGet(apply::earlierThrottle);
        if (!apply.needless()) {
            err().print(apply.preview());
            err().println(
                            rate.isEmpty()
                                    ? "No throttle: the job sets none."
                                    : "Throttle: " + Phrases.bytes(rate.getAsLong()) + "/s for each broker"
                                            + (given.isEmpty() ? ", as before. --throttle none lifts it." : "."));
            if (!confirmed("Apply this plan to " + connection.name())) {
                return 1;
            }
        }
        ProgressBar bar =
                new ProgressBar(err(), apply.remaining().topics(), context().terminal());
        return finish(() -> {
            try {
                return apply.run(new Pace(rate, mostMoves, Duration.ofSeconds(stallSeconds)), err()::println, bar);
            } finally {
                bar.endLine();
            }
        });
    }

    private int abandon(Abandon job, Connection connection) throws IOException {
        job.preview().ifPresent(err()::println);
        return job.preview().isEmpty() || confirmed("Abandon this job on " + connection.name()) ? finish(job::run) : 1;
    }

    private interface Work {
        Closing run() throws IOException;
    }

    private int finish(Work work) throws IOException {
        String again = abandon
                ? "Run the same command again to finish."
                : "Run the same command again to finish, or add --abandon to give the job up.";
        OnExit onInterrupt = new OnExit(() -> err().println(
                        "\nlab: interrupted. Kafka goes on with any move that has begun, and any throttle stays. "
                                + again));
        try {
            Closing closing = work.run();
            closing.statements().forEach((closing.ended() ? out() : err())::println);
            closing.notes().forEach(note -> err().println("note: " + note));
            if (!closing.ended()) {
                err().println("lab: the job is unfinished. " + again);
            }
            return closing.ended() ? 0 : 1;
        } finally {
            onInterrupt.cancel();
        }
    }

    private boolean confirmed(String action) throws IOException {
        if (yes) {
            err().println(action + ".");
            return true;
        }
        err().print(action + "? [y/N] ");
        err().flush();
        String answer = new BufferedReader(new InputStreamReader(in(), UTF_8)).readLine();
        if (answer == null) {
            err().println();
        }
        boolean agreed = answer != null && answer.strip().matches("(?i)y|yes");
        if (!agreed) {
            err().println("lab: nothing was changed. Answer y, or give --yes.");
        }
        return agreed;
    }
}
