package org.partitionlab.cli.internal.planner;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cli.internal.common.Subcommand;
import org.partitionlab.planner.internal.live.ThrottleRate;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.planner.internal.model.PlanFiles;
import org.partitionlab.planner.internal.model.PlanSummary;
import org.partitionlab.planner.internal.model.TopicFilter;
import org.partitionlab.planner.internal.model.Workload;
import org.partitionlab.planner.internal.page.PlanPage;
import org.partitionlab.planner.internal.read.StateText;
import org.partitionlab.planner.internal.solve.PlanRequest;
import org.partitionlab.planner.internal.solve.Planner;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Phrases;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "plan",
        description = "Plan an even spread of replicas or bytes with few copies, as JSON that Kafka's tool accepts.",
        footer = {
            "",
            "Example:",
            "  ./lab plan --bootstrap-server localhost:9092 --brokers 1,2,3,4 > plan.json",
            "  ./lab plan --bootstrap-server localhost:9092 --balance bytes --out change",
            "  ./lab plan --bootstrap-server localhost:9092 --replace 3=7 > plan.json"
        })
public final class PlanCommand extends Subcommand {
    @Mixin
    private GoalOptions goal = new GoalOptions();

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

    @Option(
            names = "--throttle",
            paramLabel = "RATE",
            description = "The rate for which the time is worked out. Default: 50M.")
    private @Nullable String throttle;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Also write plan.json, rollback.json, election.json and the page plan.html here.")
    private @Nullable Path folder;

    @Override
    public Integer call() throws IOException {
        PlanRequest request = goal.request(topics, source.racks());
        long rate = throttle == null
                ? ThrottleRate.DEFAULT
                : ThrottleRate.parse(throttle)
                        .orElseThrow(() -> new LabException(
                                "plan needs a rate to work the time out. --throttle none is for apply."));
        ClusterState state = source.require(in(), StateText::read);
        if (!excluded.isEmpty()) {
            request = request.withTopics(
                    TopicFilter.without(state.narrowedTo(topics).layout().topics(), excluded, err()::println));
        }
        Planner.Proposal proposal = Planner.plan(state, request);
        Plan plan = proposal.plan();
        boolean changes = !plan.moves().isEmpty();
        if (folder != null && changes) {
            PlanFiles.write(folder, plan, state, PlanPage.of(state, proposal, source.origin(), rate));
        }
        out().print(plan.json());
        out().flush();
        err().print(PlanSummary.of(plan, state));
        proposal.results().forEach(err()::println);
        Workload work = Workload.of(plan, state);
        if (!work.unsized().isEmpty() && throttle != null) {
            err().println("The time at --throttle " + throttle + " is not known, since some sizes are not.");
        } else if (work.bytes() > 0 && work.unsized().isEmpty()) {
            err().println("At " + Phrases.bytes(rate) + "/s for each broker, that takes about "
                    + Phrases.time(work.timeAt(rate)) + ".");
        }
        if (!changes) {
            err().println("Nothing to move, so there is nothing to apply.");
        } else if (folder != null) {
            err().println("Wrote plan.json, rollback.json, election.json and plan.html in " + folder);
        }
        proposal.warnings().forEach(warning -> err().println("warning: " + warning));
        err().flush();
        return 0;
    }
}
