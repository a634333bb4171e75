package org.partitionlab.cli.internal.planner;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.partitionlab.cli.internal.common.Subcommand;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Layout;
import org.partitionlab.planner.internal.check.HealthReport;
import org.partitionlab.planner.internal.check.StorageCheck;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.read.StateText;
import org.partitionlab.support.internal.Phrases;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "show",
        description = "Show replicas, leaders and bytes by broker, and what is wrong.",
        footer = {"", "Example:", "  ./lab show --bootstrap-server localhost:9092"})
public final class ShowCommand extends Subcommand {
    @Mixin
    private StateOptions source = new StateOptions();

    @Option(names = "--topic", paramLabel = "TOPIC", split = ",", description = "Only this topic. May be repeated.")
    private List<String> topics = new ArrayList<>();

    @Option(
            names = "--brokers",
            paramLabel = "ID",
            split = ",",
            description = "With --from: brokers that exist, since text shows no empty one.")
    private List<Integer> brokers = new ArrayList<>();

    @Override
    public Integer call() throws IOException {
        ClusterState state = source.require(in(), StateText::readEvenPartly);
        List<Broker> all = new ArrayList<>(state.layout().brokers());
        brokers.forEach(id -> all.add(new Broker(id, null, !state.knowsBrokers())));

        Stream.of(
                        state.warnings(),
                        StorageCheck.unknownSizes(state.narrowedTo(topics)),
                        StorageCheck.unusedCapacities(state, brokers))
                .flatMap(List::stream)
                .forEach(warning -> err().println("warning: " + warning));
        Set<Integer> strangers = new TreeSet<>(source.racks().keySet());
        all.forEach(broker -> strangers.remove(broker.id()));
        if (!strangers.isEmpty()) {
            err().println("warning: Left out of --racks, because they are in neither the state nor --brokers: "
                    + Phrases.some(strangers) + ".");
        }
        out().print(HealthReport.report(
                state.withLayout(new Layout(all, state.layout().partitions())).withRacks(source.racks()),
                topics,
                !brokers.isEmpty()));
        out().flush();
        return 0;
    }
}
