package org.partitionlab.cli.internal.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.partitionlab.cli.internal.common.Subcommand;
import org.partitionlab.cli.internal.planner.ClusterOptions;
import org.partitionlab.cluster.internal.terminal.Addresses;
import org.partitionlab.cluster.internal.terminal.PastedWords;
import org.partitionlab.cluster.internal.terminal.Refusal;
import org.partitionlab.cluster.internal.terminal.Streams;
import org.partitionlab.shell.internal.Call;
import org.partitionlab.shell.internal.ShellCommand;
import picocli.CommandLine;
import picocli.CommandLine.TypeConversionException;

/** The planner's commands in a shell, with the terminal's address guard and bash's working folder. */
record PlannerCommands(Subcommand.Lab lab) {
    List<ShellCommand> all() {
        return List.of(
                command("show", "", "show replicas, leaders and bytes by broker, and what is wrong."),
                command("plan", "", "plan an even spread of replicas or bytes."),
                command("lint", " FILE", "name every fault of a plan."),
                command("apply", " FILE", "carry out a plan. All four have --help."));
    }

    private ShellCommand command(String name, String arguments, String summary) {
        return new ShellCommand(name + arguments, "The planner: " + summary, this::run)
                .completing((control, before, start) -> start.startsWith("-") ? optionsOf(name) : List.of());
    }

    /** On the lab's cluster, unless it is given a file to read. */
    private int run(Call call) throws Refusal {
        Addresses addresses = call.control().addresses();
        List<String> words = new ArrayList<>(PastedWords.retyped(call.words()));
        if (words.stream().noneMatch(word -> word.matches("--(bootstrap-server|from)(=.*)?"))) {
            words.add(1, "--bootstrap-server=" + addresses.cluster());
        }
        int status = call.interruptibly(() -> execute(words, addresses, call.folder(), call.streams()));
        call.control().cluster().awaitMetadata();
        return status;
    }

    private int execute(List<String> words, Addresses addresses, Path folder, Streams streams) {
        return lab.withInput(streams.in())
                .registerConverter(Path.class, name -> name.equals("-") ? Path.of(name) : folder.resolve(name))
                .registerConverter(ClusterOptions.Address.class, given -> {
                    try {
                        return new ClusterOptions.Address(addresses.resolve(given));
                    } catch (Refusal refusal) {
                        throw new TypeConversionException(refusal.getMessage());
                    }
                })
                .setOut(new PrintWriter(streams.out(), true, UTF_8))
                .setErr(new PrintWriter(streams.err(), true, UTF_8))
                .execute(words.toArray(String[]::new));
    }

    private List<String> optionsOf(String command) {
        CommandLine found = requireNonNull(
                lab.withInput(lab.context().in()).getSubcommands().get(command));
        return List.copyOf(found.getCommandSpec().optionsMap().keySet());
    }
}
