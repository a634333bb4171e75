package org.partitionlab.cli.internal.planner;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cli.internal.common.Subcommand;
import org.partitionlab.layout.Layout;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.planner.internal.model.PlanFiles;
import org.partitionlab.planner.internal.model.PlanSummary;
import org.partitionlab.planner.internal.model.TopicFilter;
import org.partitionlab.planner.internal.read.StateText;
import org.partitionlab.planner.internal.solve.PlanRequest;
import org.partitionlab.planner.internal.solve.Planner;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "plan",
        description = "Plan an even spread with the fewest copies, as JSON that Kafka's tool accepts.",
        footer = {"", "Example:", "  ./lab plan --bootstrap-server localhost:9092 --brokers 1,2,3,4 > plan.json"})
public final class PlanCommand extends Subcommand {
    @Option(
            names = "--brokers",
            required = true,
            paramLabel = "ID",
            split = ",",
            description = "Where the replicas are to be. A broker that is left out is drained.")
    private List<Integer> brokers = new ArrayList<>();

    @Mixin
    private StateOptions source = new StateOptions();

    @Option(
            names = "--topic",
            paramLabel = "TOPIC",
            split = ",",
            description = "Only this topic. May be repeated. Default: all, internal ones too.")
    private List<String> topics = new ArrayList<>();

    @Option(
            names = "--exclude",
            paramLabel = "PATTERN",
            description = "Not the topics whose whole name this regular expression matches. May be repeated.")
    private List<String> excluded = new ArrayList<>();

    @Option(names = "--replication-factor", paramLabel = "N", description = "Default: each partition keeps its own.")
    private @Nullable Integer factor;

    @Option(
            names = "--leaders",
            paramLabel = "keep|balance",
            description = "Keep preferred leaders (default), or also even them out.")
    private PlanRequest.Leaders leaders = PlanRequest.Leaders.KEEP;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Also write plan.json, rollback.json and election.json here.")
    private @Nullable Path folder;

    @Override
    public Integer call() throws IOException {
        Map<Integer, String> racks = source.racks();
        ClusterState state = source.require(in(), StateText::read);
        PlanRequest request = new PlanRequest(
                brokers,
                excluded.isEmpty()
                        ? topics
                        : TopicFilter.without(state.narrowedTo(topics).layout().topics(), excluded, err()::println),
                factor == null ? OptionalInt.empty() : OptionalInt.of(factor),
                racks,
                leaders);
        Planner.Proposal proposal = Planner.plan(state, request);
        Plan plan = proposal.plan();
        Layout before = proposal.state().layout();
        boolean changes = !plan.moves().isEmpty();
        if (folder != null && changes) {
            PlanFiles.write(folder, plan, before);
        }
        out().print(plan.json());
        out().flush();
        err().print(PlanSummary.of(plan, state));
        if (!changes) {
            err().println("Nothing to move, so there is nothing to apply.");
        } else if (folder != null) {
            err().println("Wrote plan.json, rollback.json and election.json in " + folder);
        }
        proposal.warnings().forEach(warning -> err().println("warning: " + warning));
        err().flush();
        return 0;
    }
}
