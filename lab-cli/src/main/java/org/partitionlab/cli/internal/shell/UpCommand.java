package org.partitionlab.cli.internal.shell;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cli.internal.common.OwnSettings;
import org.partitionlab.cli.internal.common.Subcommand;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.LabClusterException;
import org.partitionlab.cluster.internal.KafkaLog;
import org.partitionlab.course.internal.commands.CourseCommands;
import org.partitionlab.rehearsal.internal.inside.InsideRelease;
import org.partitionlab.shell.internal.ClusterCommands;
import org.partitionlab.shell.internal.ClusterControl;
import org.partitionlab.shell.internal.FaultCommands;
import org.partitionlab.shell.internal.Shell;
import org.partitionlab.shell.internal.ShellCommand;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Polling;
import org.partitionlab.support.internal.UserText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "up",
        description = "Start a cluster on this machine, and open bash with Kafka's tools.",
        footer = {
            "",
            "With piped input, it runs every line, and exits with 1 if a command failed.",
            "With --shell, a script exits with the status of its last command.",
            "",
            "Example:",
            "  ./lab up --brokers 4 --data-dir ~/kafka-lab"
        })
public final class UpCommand extends Subcommand {
    private static final Duration HEALTH_CHECK = Duration.ofSeconds(1);
    private static boolean closed;

    @Option(names = "--brokers", paramLabel = "N", description = "How many to start with. Default: 3.")
    private @Nullable Integer brokers;

    @Option(names = "--controllers", paramLabel = "N", description = "1, 3 or 5. Default: 1.")
    private @Nullable Integer controllers;

    @Option(
            names = "--racks",
            paramLabel = "RACK",
            split = ",",
            description = "The racks of brokers 1, 2 and so on, as in a,b,c.")
    private List<String> racks = new ArrayList<>();

    @Option(
            names = "--kafka-version",
            paramLabel = "VERSION",
            description = "Another release for the nodes and the tools, as 3.9.2.")
    private @Nullable String version;

    @Option(
            names = "--settings",
            paramLabel = "FILE",
            description = "Your brokers' settings, such as a server.properties.")
    private @Nullable Path settings;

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

    @Option(names = "--shell", description = "Keep bash's own rules for wait, and for piped input.")
    private boolean shell;

    @Mixin
    private WebOption web = new WebOption();

    @Override
    public Integer call() throws IOException, InterruptedException {
        LabCluster.Builder builder = LabCluster.builder().firstPort(port).network();
        check("--brokers", () -> builder.brokers(brokers == null ? 3 : brokers));
        check("--controllers", () -> builder.controllers(controllers == null ? 1 : controllers));
        if (!racks.isEmpty()) {
            if (racks.stream().anyMatch(rack -> rack.isBlank() || rack.contains("="))
                    || (brokers != null && brokers != racks.size())) {
                throw new LabException("--racks takes one name for each broker, as in --brokers 3 --racks a,a,b.");
            }
            check(
                    "--racks",
                    () -> builder.racks(racks.stream().map(String::strip).toArray(String[]::new)));
        }
        // start.sh has chosen the class path by it.
        if (version != null && !version.equals(LabCluster.kafkaVersion())) {
            throw new LabException("--kafka-version " + version + " works only through ./lab. This JVM has Kafka "
                    + LabCluster.kafkaVersion() + ".");
        }
        if (settings != null) {
            OwnSettings.addTo(builder, settings, new InsideRelease(), warning -> err().println("warning: " + warning));
        }
        if (shell && noPrompt) {
            throw new LabException("Give --shell or --no-prompt, not both.");
        }
        if (dataDir != null) {
            builder.dataDirectory(dataDir);
        }
        try (WebOption page = web.open(err())) {
            return run(builder, page);
        }
    }

    private static void check(String option, Runnable use) {
        try {
            use.run();
        } catch (IllegalArgumentException e) {
            throw new LabException(option + ": " + e.getMessage(), e);
        }
    }

    private int run(LabCluster.Builder builder, WebOption page) throws IOException, InterruptedException {
        err().println("Starting Kafka " + LabCluster.kafkaVersion() + " ...");
        // A signal may come while the cluster is still starting, so the hook waits for that to end.
        CompletableFuture<Optional<LabCluster>> started = new CompletableFuture<>();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> started.join().ifPresent(UpCommand::close)));
        try {
            started.complete(Optional.of(start(builder)));
        } finally {
            started.complete(Optional.empty());
        }
        LabCluster cluster = started.join().orElseThrow();
        try {
            page.follow("", () -> () -> cluster);
            return serve(cluster);
        } finally {
            close(cluster);
        }
    }

    /** The log starts outside the cluster's folder, since a failed start deletes that. */
    private static LabCluster start(LabCluster.Builder builder) throws IOException {
        Path early = Files.createTempFile("kafka-start-", ".log");
        KafkaLog.sendTo(early);
        LabCluster cluster;
        try {
            cluster = builder.start();
        } catch (LabClusterException e) {
            if (Files.size(early) == 0) {
                Files.delete(early);
                throw e;
            }
            throw new LabException(e.getMessage() + "\nKafka's log is " + early, e);
        }
        KafkaLog.moveTo(early, logOf(cluster));
        return cluster;
    }

    private static Path logOf(LabCluster cluster) {
        return cluster.terminal().folder().resolveSibling(KafkaLog.FILE_NAME);
    }

    List<ShellCommand> commands() {
        List<ShellCommand> commands = new ArrayList<>(new PlannerCommands(lab()).all());
        commands.addAll(FaultCommands.ALL);
        commands.addAll(CourseCommands.ALL);
        if (!shell) {
            commands.add(ClusterCommands.WAIT);
        }
        return commands;
    }

    private int inBash(LabCluster cluster) throws IOException, InterruptedException {
        ClusterControl control = () -> cluster;
        try (Shell bash = new Shell(cluster.terminal().folder(), () -> control, commands(), Shell.Use.PERSON)) {
            bash.exportServers(cluster.bootstrapServers());
            if (dataDir != null) {
                bash.keepHistoryIn(StoredHistory.in(dataDir));
            }
            err().println("To join from a second terminal, run " + bash.joinCommand());
            if (!context().keyboard()) {
                return shell ? bash.attach(UserText.lines(in())) : bash.runEveryLine(UserText.lines(in()));
            }
            err().println("This is bash. help lists the lab's commands, and exit stops the cluster.");
            bash.attach();
            return 0;
        }
    }

    /** Ends only by a signal, or with the reason why Kafka halted a node. */
    private static void serveUntilHalted(LabCluster cluster) {
        Polling.every(HEALTH_CHECK).until(() -> {
            synchronized (UpCommand.class) {
                if (!closed) {
                    cluster.awaitMetadata();
                }
            }
            return false;
        });
    }

    private int serve(LabCluster cluster) throws IOException, InterruptedException {
        Path log = logOf(cluster);
        int asked = brokers == null ? racks.size() : brokers;
        if (asked > 0 && asked != cluster.brokerIds().size()) {
            err().println("warning: " + (brokers == null ? "The number of --racks" : "--brokers")
                    + " is ignored, because " + dataDir + " has the brokers " + cluster.brokerIds() + ".");
        }
        if (controllers != null && controllers != cluster.controllers().ids().size()) {
            err().println("warning: --controllers is ignored, because " + dataDir + " has the controllers "
                    + cluster.controllers().ids() + ".");
        }
        err().println("Ready at " + cluster.bootstrapServers() + "\nFiles are in "
                + cluster.terminal().folder() + ", and Kafka's log is " + log);
        if (noPrompt) {
            out().println(cluster.bootstrapServers());
            serveUntilHalted(cluster);
        }
        return inBash(cluster);
    }

    // The hook and the main thread may both get here, and neither may return while the other is still closing.
    private static synchronized void close(LabCluster cluster) {
        closed = true;
        cluster.close();
    }
}
