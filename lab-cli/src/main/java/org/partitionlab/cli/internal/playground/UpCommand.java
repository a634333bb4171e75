package org.partitionlab.cli.internal.playground;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cli.internal.common.LabContext;
import org.partitionlab.cli.internal.common.Subcommand;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.course.internal.console.KafkaLog;
import org.partitionlab.playground.internal.PlannerCommands;
import org.partitionlab.playground.internal.Playground;
import org.partitionlab.playground.internal.PlaygroundScript;
import org.partitionlab.playground.internal.Prompt;
import org.partitionlab.support.internal.LabException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "up",
        description = "Start a cluster on this machine, with a prompt for Kafka's commands.",
        footer = {
            "",
            "With piped input, it runs the lines as a script, and exits with 1 if one failed.",
            "",
            "Example:",
            "  ./lab up --brokers 4 --data-dir ~/kafka-playground"
        })
public final class UpCommand extends Subcommand {
    @Option(names = "--brokers", paramLabel = "N", description = "How many to start with. Default: 3.")
    private @Nullable Integer brokers;

    @Option(
            names = "--port",
            paramLabel = "PORT",
            description = "Broker 1's port; the others follow it. Default: 9092.")
    private int port = 9092;

    @Option(
            names = "--data-dir",
            paramLabel = "DIR",
            description = "Keep topics, records and brokers here. Default: keep nothing.")
    private @Nullable Path dataDir;

    @Option(names = "--no-prompt", description = "Only serve, until Ctrl-C or another signal.")
    private boolean noPrompt;

    private final PlannerCommands planner;

    /** {@code commandLine} makes the whole command line anew, for each of the planner's commands at the prompt. */
    public UpCommand(LabContext context, Function<LabContext, CommandLine> commandLine) {
        super(context);
        planner = new GuardedPlannerCommands(context, commandLine);
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        LabCluster.Builder builder = LabCluster.builder().firstPort(port);
        try {
            builder.brokers(brokers == null ? 3 : brokers);
        } catch (IllegalArgumentException e) {
            throw new LabException("--brokers: " + e.getMessage(), e);
        }
        if (dataDir != null) {
            builder.dataDirectory(dataDir);
        }
        err().println("Starting Kafka " + LabCluster.kafkaVersion() + " ...");
        // A signal may come while the cluster is still starting, so the hook waits for that to end.
        CompletableFuture<Optional<LabCluster>> started = new CompletableFuture<>();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> started.join().ifPresent(UpCommand::close)));
        try {
            started.complete(Optional.of(builder.start()));
        } finally {
            started.complete(Optional.empty());
        }
        LabCluster cluster = started.join().orElseThrow();
        try {
            return serve(cluster);
        } finally {
            close(cluster);
        }
    }

    private int serve(LabCluster cluster) throws IOException, InterruptedException {
        Path log = cluster.terminal().folder().resolveSibling(KafkaLog.FILE_NAME);
        KafkaLog.sendTo(log);
        if (brokers != null && brokers != cluster.brokerIds().size()) {
            err().println("warning: --brokers is ignored, because " + dataDir + " has the brokers "
                    + cluster.brokerIds() + ".");
        }
        err().println("Ready at " + cluster.bootstrapServers() + "\nFiles are in "
                + cluster.terminal().folder() + ", and Kafka's log is " + log);
        if (noPrompt) {
            out().println(cluster.bootstrapServers());
            new CountDownLatch(1).await();
        }
        if (context().keyboard() && context().terminal()) {
            new Prompt(new Playground(cluster, planner, true), dataDir == null ? null : dataDir.resolve("history"))
                    .run();
            return 0;
        }
        return PlaygroundScript.run(new Playground(cluster, planner, false), in(), System.out, System.err) ? 0 : 1;
    }

    // The hook and the main thread may both get here, and neither may return while the other is still closing.
    private static synchronized void close(LabCluster cluster) {
        cluster.close();
    }
}
