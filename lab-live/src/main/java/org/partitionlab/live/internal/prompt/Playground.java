package org.partitionlab.live.internal.prompt;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.partitionlab.cluster.CommandResult;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.internal.terminal.Addresses;
import org.partitionlab.cluster.internal.terminal.AimedTool;
import org.partitionlab.cluster.internal.terminal.CommandRunner;
import org.partitionlab.cluster.internal.terminal.Streams;
import org.partitionlab.cluster.internal.terminal.ToolNames;
import org.partitionlab.cluster.internal.terminal.WorkingFolder;
import org.partitionlab.shell.internal.ClusterCommands;
import org.partitionlab.shell.internal.ClusterControl;
import org.partitionlab.support.internal.ConsoleText;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Spelling;

/** The commands of {@code ./lab up}: Kafka's tools, the planner's commands, and a few for the cluster itself. */
public final class Playground {
    static final List<String> PLANNER = List.of("show", "plan", "lint", "apply");
    static final List<String> OWN = List.of("broker", "layout", "disks", "wait", "settle", "help", "exit");

    private static final Pattern VARIABLE = Pattern.compile("\\$[A-Za-z_{(]");
    private static final Pattern OF_BASH =
            Pattern.compile("\\w+=.*|echo|printf|ls|cd|pwd|export|for|while|until|if|seq|sleep"
                    + "|grep|sed|awk|jq|head|tail|rm|cp|mv|vim?|nano");
    private static final String HELP = """
            kafka-topics.sh ...        Kafka's own tools; --bootstrap-server may be left out:
            TOOLS
            broker add [FILE]          Start one more broker, with the settings in the file.
            broker stop|crash|start N  Stop a broker cleanly, crash it, or start it again.
            layout [TOPIC...]          Draw where the replicas and leaders are.
            disks                      Show which replicas each log directory holds.
            wait                       Wait until no reassignment is running, and all replicas are in sync.
            show, plan, lint, apply    The planner, on this cluster. Each has --help.
            cat > FILE <<EOF           Write the lines that follow, up to EOF, to a file. cat FILE shows one.
            exit                       Stop the cluster. So does Ctrl-D. Ctrl-C ends only the running command.
            """;

    private final LabCluster cluster;
    private final ClusterControl control;
    private final PlannerCommands planner;
    private final WorkingFolder folder;
    private final boolean interactive;
    private boolean ended;

    public Playground(LabCluster cluster, PlannerCommands planner, boolean interactive) {
        this.planner = planner;
        this.cluster = cluster;
        control = () -> cluster;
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
            Addresses addresses = control.addresses();
            // A person can press Ctrl-C. In a script, a consumer with no end would never let the next line run.
            CommandRunner shell = new CommandRunner(
                    folder,
                    addresses,
                    endless -> endless && !interactive ? Duration.ofSeconds(10) : AimedTool.NO_LIMIT,
                    true);
            int status = shell.run(command, streams, words -> own(words, addresses));
            Thread.interrupted();
            cluster.awaitMetadata();
            if (status != 0 && VARIABLE.matcher(command).find()) {
                printer(streams.err())
                        .println("lab: this prompt leaves a $ as it is. Variables need ./lab up --shell.");
            }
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

        if (PLANNER.contains(name)) {
            return Optional.of(streams -> planner.runOnLab(words, addresses, folder.path(), streams));
        }
        if (name.equals("wait") || ClusterCommands.has(name)) {
            return Optional.of(streams -> {
                CommandResult result =
                        ClusterCommands.run(name.equals("wait") ? List.of("settle") : words, control, folder.path());
                printer(streams.out()).append(result.stdout()).flush();
                printer(streams.err()).append(result.stderr()).flush();
                return result.exitStatus();
            });
        }
        if (OF_BASH.matcher(name).matches()) {
            throw new LabException(
                    "this prompt is not bash, and " + name + " needs bash. Start the lab with ./lab up --shell.");
        }
        if (name.contains("kafka") || name.equals("cat")) {
            return Optional.empty();
        }
        return Optional.of(streams -> {
            switch (name) {
                case "help" ->
                    printer(streams.out())
                            .append(HELP.replace(
                                    "TOOLS",
                                    ConsoleText.wrap(String.join(", ", ToolNames.scripts()), 27)
                                            .stripTrailing()))
                            .flush();
                case "exit", "quit" -> ended = true;
                default ->
                    throw new LabException("there is no command " + name + "." + Spelling.didYouMean(name, names())
                            + " help lists them.");
            }
            return 0;
        });
    }

    static List<String> names() {
        return Stream.of(OWN, PLANNER, ToolNames.scripts(), List.of("cat"))
                .flatMap(List::stream)
                .toList();
    }

    private static PrintWriter printer(OutputStream stream) {
        return new PrintWriter(stream, true, UTF_8);
    }
}
