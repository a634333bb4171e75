package org.partitionlab.cli.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.partitionlab.layout.internal.LabException;
import org.partitionlab.planner.internal.Lint;
import org.partitionlab.planner.internal.State;
import org.partitionlab.planner.internal.read.PlanText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "lint",
        description = "Name every fault of a plan, and set its copies beside the fewest possible.",
        footer = {
            "",
            "Exit status: 1 if Kafka would refuse the plan, or it is unsafe; 2 if it cannot be read.",
            "",
            "Example:",
            "  ./lab lint plan.json --bootstrap-server localhost:9092"
        })
final class LintCommand extends Subcommand {
    @Parameters(paramLabel = "PLAN", description = "Reassignment JSON. - is standard input.")
    private Path file = Path.of("");

    @Mixin
    private StateOptions source = new StateOptions();

    @Option(
            names = "--brokers",
            paramLabel = "ID",
            split = ",",
            description = "Without a live cluster: the brokers that exist.")
    private List<Integer> brokers = new ArrayList<>();

    @Override
    public Integer call() throws IOException {
        if (StateOptions.isStandardInput(file) && source.readsStandardInput()) {
            throw new LabException("Standard input can hold the plan or the state, not both.");
        }
        PlanText plan = PlanText.read(StateOptions.text(file, in()), StateOptions.name(file));
        Optional<State> state = source.read(in());
        Lint lint = Lint.of(plan, state.orElse(null), brokers, source.racks());
        out().print(lint.text());
        out().flush();
        if (state.isEmpty()) {
            err().println("Only the file was checked. Give --bootstrap-server or"
                    + " --from to check it against a cluster.");
        }
        return lint.fatal() ? 1 : 0;
    }
}
