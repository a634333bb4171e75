package org.partitionlab.playground.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.internal.compat.Tool;
import org.partitionlab.cluster.internal.shell.Addresses;
import org.partitionlab.cluster.internal.shell.AimedTool;
import org.partitionlab.cluster.internal.shell.CommandRunner;
import org.partitionlab.cluster.internal.shell.Refusal;
import org.partitionlab.cluster.internal.shell.Streams;
import org.partitionlab.cluster.internal.shell.WorkingFolder;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.support.internal.ConsoleText;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Spelling;

/** The commands of {@code ./lab up}: Kafka's tools, the planner's commands, and a few for the cluster itself. */
public final class Playground {
    static final List<String> PLANNER = List.of("show", "plan", "lint", "apply");
    static final List<String> OWN = List.of("broker", "layout", "wait", "help", "exit");
    static final List<String> BROKER_VERBS = List.of("add", "stop", "crash", "start");

    private static final String HELP = """
            kafka-topics.sh ...        Kafka's own tools; --bootstrap-server may be left out:
            TOOLS
            broker add                 Start one more broker.
            broker stop|crash|start N  Stop a broker cleanly, crash it, or start it again.
            layout [TOPIC...]          Draw where the replicas and leaders are.
            wait                       Wait until no reassignment is running, and all replicas are in sync.
            show, plan, lint, apply    The planner, on this cluster. Each has --help.
            cat > FILE <<EOF           Write the lines that follow, up to EOF, to a file. cat FILE shows one.
            exit                       Stop the cluster. So does Ctrl-D. Ctrl-C ends only the running command.
            """;

    private final LabCluster cluster;
    private final PlannerCommands planner;
    private final WorkingFolder folder;
    private final boolean interactive;
    private boolean ended;

    public Playground(LabCluster cluster, PlannerCommands planner, boolean interactive) {
        this.planner = planner;
        this.cluster = cluster;
        this.interactive = interactive;
        folder = new WorkingFolder(cluster.terminal().folder());
    }

    LabCluster cluster() {
        return cluster;
    }

    PlannerCommands planner() {
        return planner;
    }

    boolean ended() {
        return ended;
    }

    /** Returns the exit status. An interrupt ends the command, and is then cleared. */
    int run(String command, Streams streams) {
        try {
            Addresses addresses = addresses();
            // A person can press Ctrl-C. In a script, a consumer with no end would never let the next line run.
            CommandRunner shell = new CommandRunner(
                    folder,
                    addresses,
                    endless -> endless && !interactive ? Duration.ofSeconds(10) : AimedTool.NO_LIMIT,
                    true);
            int status = shell.run(command, streams, words -> own(words, addresses));
            Thread.interrupted();
            cluster.awaitMetadata();
            return status;
        } catch (Exception e) {
            // Not only runtime exceptions: a wait that is interrupted throws InterruptedException undeclared.
            boolean interrupted = Thread.interrupted() || e instanceof InterruptedException;
            printer(streams.err()).println("lab: " + (interrupted ? "interrupted." : e.getMessage()));
            return 1;
        }
    }

    private Optional<CommandRunner.Program> own(List<String> given, Addresses addresses) {
        List<String> words =
                given.size() > 1 && given.get(0).matches("(.*/)?lab") ? given.subList(1, given.size()) : given;
        String name = words.get(0);
        List<String> args = words.subList(1, words.size());
        if (PLANNER.contains(name)) {
            return Optional.of(streams -> runPlanner(words, addresses, streams));
        }
        if (name.contains("kafka") || name.equals("cat")) {
            return Optional.empty();
        }
        return Optional.of(streams -> {
            printer(streams.out())
                    .append(
                            switch (name) {
                                case "broker" -> broker(args);
                                case "layout" -> layout(args);
                                case "wait" -> settle();
                                case "help" ->
                                    HELP.replace(
                                            "TOOLS",
                                            ConsoleText.wrap(String.join(", ", tools()), 27)
                                                    .stripTrailing());
                                case "exit", "quit" -> end();
                                default ->
                                    throw new LabException("there is no command " + name + "."
                                            + Spelling.didYouMean(name, names())
                                            + " help lists them.");
                            })
                    .flush();
            return 0;
        });
    }

    static List<String> tools() {
        return Stream.of(Tool.values()).map(Tool::script).toList();
    }

    static List<String> names() {
        return Stream.of(OWN, PLANNER, tools(), List.of("cat"))
                .flatMap(List::stream)
                .toList();
    }

    private String broker(List<String> args) {
        if (args.equals(List.of("add"))) {
            int id = cluster.addBroker();
            return "Broker " + id + " is running at " + cluster.brokerAddress(id) + ". It holds nothing yet.\n";
        }
        if (args.size() != 2
                || !args.get(0).matches("stop|crash|start")
                || !args.get(1).matches("\\d{1,9}")) {
            throw new LabException("write broker add, or broker stop, crash or start with a broker's number.");
        }
        int id = Integer.parseInt(args.get(1));
        switch (args.get(0)) {
            case "stop" -> cluster.stopBroker(id);
            case "crash" -> cluster.crashBroker(id);
            default -> cluster.startBroker(id);
        }
        return "Broker " + id + (args.get(0).equals("start") ? " is running.\n" : " is down.\n");
    }

    private String layout(List<String> topics) {
        return ClusterState.of(List.of(), List.of())
                .withLayout(cluster.layout())
                .narrowedTo(topics)
                .layout()
                .grid();
    }

    private String settle() {
        cluster.awaitReassignments();
        cluster.awaitInSync();
        return "";
    }

    private String end() {
        ended = true;
        return "";
    }

    /** With the terminal's address guard, and its working folder. */
    private int runPlanner(List<String> words, Addresses addresses, Streams streams) throws Refusal {
        List<String> args = new ArrayList<>(words);
        if (args.stream().noneMatch(arg -> arg.matches("--(bootstrap-server|from)(=.*)?"))) {
            args.add(1, "--bootstrap-server=" + addresses.cluster());
        }
        return planner.run(args, addresses, folder.path(), streams);
    }

    private Addresses addresses() {
        return Addresses.of(
                cluster.brokerIds(), cluster::brokerAddress, cluster::isRunning, cluster.controllerAddress());
    }

    private static PrintWriter printer(OutputStream stream) {
        return new PrintWriter(stream, true, UTF_8);
    }
}
