package org.partitionlab.cli.internal.playground;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.partitionlab.cli.internal.common.LabContext;
import org.partitionlab.cli.internal.planner.ClusterOptions;
import org.partitionlab.cluster.internal.terminal.Addresses;
import org.partitionlab.cluster.internal.terminal.Refusal;
import org.partitionlab.cluster.internal.terminal.Streams;
import org.partitionlab.live.internal.prompt.PlannerCommands;
import picocli.CommandLine;
import picocli.CommandLine.TypeConversionException;

/** Gives the playground the planner's commands, with the terminal's address guard and its working folder. */
record GuardedPlannerCommands(LabContext context, Function<LabContext, CommandLine> commandLine)
        implements PlannerCommands {
    @Override
    public int run(List<String> words, Addresses addresses, Path folder, Streams streams) {
        return commandLine
                .apply(context.withInput(streams.in()))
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

    @Override
    public List<String> optionsOf(String command) {
        CommandLine found =
                requireNonNull(commandLine.apply(context).getSubcommands().get(command));
        return List.copyOf(found.getCommandSpec().optionsMap().keySet());
    }
}
