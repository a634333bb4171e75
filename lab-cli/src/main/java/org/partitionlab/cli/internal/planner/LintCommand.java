package org.partitionlab.cli.internal.planner;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.partitionlab.cli.internal.common.Subcommand;
import org.partitionlab.planner.internal.lint.Lint;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.read.PlanText;
import org.partitionlab.planner.internal.read.StateText;
import org.partitionlab.support.internal.LabException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "lint",
        description = "Name every fault of a plan, and compare its copies with the fewest possible.",
        footer = {
            "",
            "Exit status: 1 if Kafka's tool cannot read the plan, or would refuse it, or it is unsafe.",
            "It is 2 if nothing could be checked.",
            "",
            "Example:",
            "  ./lab lint plan.json --bootstrap-server localhost:9092"
        })
public final class LintCommand extends Subcommand {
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
        PlanText plan = PlanText.readAsKafkaWould(StateOptions.bytes(file, in()), StateOptions.name(file));
        Optional<ClusterState> state = source.read(in(), StateText::read);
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
