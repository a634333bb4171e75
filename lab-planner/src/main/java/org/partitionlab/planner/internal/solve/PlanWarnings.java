package org.partitionlab.planner.internal.solve;

import static org.partitionlab.planner.internal.check.HealthReport.names;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.check.HealthReport;
import org.partitionlab.planner.internal.check.LoweredFactors;
import org.partitionlab.planner.internal.check.RackRule;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.planner.internal.model.Spread;
import org.partitionlab.support.internal.InternalTopics;
import org.partitionlab.support.internal.Phrases;

/** What the user should know about a plan that was just made, in full sentences. */
final class PlanWarnings {
    private final ClusterState whole;
    private final ClusterState state;
    private final PlanRequest request;
    private final Plan plan;
    private final boolean bent;
    private final Layout after;
    private final Map<Integer, String> racks;
    private final List<String> warnings = new ArrayList<>();

    /**
     * {@code state} has the planned topics of {@code whole}. A plan is {@code bent} if the most even one did not fit.
     */
    PlanWarnings(ClusterState whole, ClusterState state, PlanRequest request, Plan plan, boolean bent) {
        this.bent = bent;
        this.whole = whole;
        this.state = state;
        this.request = request;
        this.plan = plan;
        after = plan.appliedTo(state.layout());
        racks = request.racks().isEmpty() ? state.racks() : request.racks();
    }

    /** What loses copies comes first. */
    List<String> all() {
        Layout layout = state.layout();
        warnings.addAll(LoweredFactors.of(plan, layout));
        aboutMinimum();
        aboutRacks();
        warnings.addAll(state.warnings());
        HealthReport.withoutLeader(layout).ifPresent(warnings::add);
        warnings.addAll(HealthReport.throttles(state));
        HealthReport.isrOutsiders(layout).ifPresent(warnings::add);
        if (request.factor().isEmpty()) {
            HealthReport.unevenFactors(layout)
                    .ifPresent(uneven -> warnings.add(
                            uneven + " The plan keeps that. --replication-factor with --topic evens it out."));
        }
        aboutScope();
        if (request.goal() instanceof PlanRequest.Goal.EvenCounts) {
            aboutSpread();
            aboutLeaders();
        } else if (request.goal() instanceof PlanRequest.Goal.EvenBytes
                && !plan.changesTo(layout).moves().isEmpty()) {
            aboutLooseSpread();
            aboutLeaders();
        }
        return warnings;
    }

    private void aboutMinimum() {
        Plan lowered = plan.where(
                state.layout(),
                (move, was) -> move.replicas().size() < was.replicas().size());
        warn(
                "The new factor is below min.insync.replicas of ",
                lowered.where(move -> move.replicas().size() < state.minInSync(move.topic()))
                        .topics(),
                ". Lower that setting first: lint and apply refuse this plan until then.");
        warn(
                "The state does not show min.insync.replicas of ",
                lowered.where(move -> !state.knowsSettings(move.topic())).topics(),
                ". Run lint with --bootstrap-server before you lower their factor.");
    }

    private void aboutRacks() {
        if (request.goal() instanceof PlanRequest.Goal.KeepLists) {
            return;
        }
        if (racks.isEmpty() && !state.live()) {
            warnings.add("The state shows no racks, so this plan ignores them."
                    + " If the brokers have broker.rack, give --racks, as in --racks 1=a,2=b.");
        }
        RackRule rule = new RackRule(racks, whole);
        long given = request.brokers().stream().map(racks::get).distinct().count();
        if (!(request.goal() instanceof PlanRequest.Goal.Replace)) {
            warn(
                    "--brokers covers only " + Phrases.count(given, "rack", "racks")
                            + ", so two replicas share a rack in ",
                    names(after, partition -> rule.clash(partition.replicas())),
                    ".");
        }
        rule.objectionTo(plan, state.layout()).ifPresent(warnings::add);
    }

    private void aboutScope() {
        Set<String> planned = Set.copyOf(state.layout().topics());
        boolean hasOffsets = whole.layout().topics().contains(InternalTopics.OFFSETS);
        boolean listsStay = request.goal() instanceof PlanRequest.Goal.KeepLists;
        if (!listsStay && !planned.contains(InternalTopics.OFFSETS) && (hasOffsets || !whole.live())) {
            warnings.add(InternalTopics.OFFSETS + " is not in " + (hasOffsets ? "this plan" : "the input")
                    + ". Until it is moved too, a new broker coordinates no consumer group, and a drained"
                    + " one is not empty.");
        }
        List<String> left = whole.layout().partitions().stream()
                .filter(partition -> !planned.contains(partition.topic())
                        && !request.brokers().containsAll(partition.replicas()))
                .map(Partition::topic)
                .distinct()
                .toList();
        warn("These topics are not planned, and stay on brokers outside --brokers: ", left, ".");
        List<String> hidden = whole.facts().hidden().entrySet().stream()
                .filter(topic -> !request.brokers().containsAll(topic.getValue()))
                .map(topic -> topic.getKey() + " on "
                        + topic.getValue().stream()
                                .filter(id -> !request.brokers().contains(id))
                                .toList())
                .toList();
        warn(
                "This plan does NOT empty the brokers outside --brokers. Topics that cannot be described stay there: ",
                hidden,
                ".");
        boolean spreads = request.goal() instanceof PlanRequest.Goal.EvenCounts
                || request.goal() instanceof PlanRequest.Goal.EvenBytes;
        Set<Integer> named = spreads
                ? Set.copyOf(request.brokers())
                : plan.changesTo(state.layout()).moves().stream()
                        .flatMap(move -> move.replicas().stream())
                        .collect(Collectors.toSet());
        List<Integer> absent = request.brokers().stream()
                .filter(named::contains)
                .filter(id -> state.broker(id).map(broker -> !broker.live()).orElse(state.knowsBrokers()))
                .toList();
        warn("These brokers are not running, and must be before the plan is applied: ", absent, ".");
        List<Integer> unlisted = request.brokers().stream()
                .filter(id -> !state.knowsBrokers()
                        && state.storage().known()
                        && state.broker(id).isEmpty())
                .toList();
        warn(
                "These brokers are in neither the state nor the sizes, and are taken to be new and empty: ",
                unlisted,
                ".");
    }

    private void aboutSpread() {
        String whose = after.partitions().size() < whole.layout().partitions().size() ? " of the planned topics" : "";
        boolean lowers = !LoweredFactors.of(plan, state.layout()).isEmpty();
        String cause = racks.isEmpty()
                ? "Keeping enough replicas of each partition in sync prevents"
                : "The racks" + (lowers ? ", or keeping enough replicas in sync," : "") + " prevent";
        Spread.skew(after, request.brokers())
                .ifPresent(skew -> warnings.add((bent ? "The disks' room prevents" : cause) + " an even spread" + whose
                        + ": " + skew + "." + (lowers ? " Plan again once the factor is lowered." : "")));
    }

    private void aboutLooseSpread() {
        Spread.beyondAPlanByBytes(after, request.brokers())
                .ifPresent(skew -> warnings.add("The counts end further apart than 10% in all, or 2 in a topic: " + skew
                        + ". The racks, the disks' sizes or the preferred leaders that"
                        + " stay allowed no closer plan that was found."));
    }

    private void aboutLeaders() {
        boolean keeps = request.leaders() == PlanRequest.Leaders.KEEP;
        boolean plansAll =
                after.partitions().size() == whole.layout().partitions().size();
        Set<Integer> preferred = (plansAll ? after : plan.appliedTo(whole.layout()))
                .partitions().stream().map(Partition::preferredLeader).collect(Collectors.toSet());
        List<Integer> idle = request.brokers().stream()
                .filter(broker -> !preferred.contains(broker))
                .sorted()
                .toList();
        boolean couldLead = after.partitions().size() >= request.brokers().size()
                && Spread.of(after.partitions(), idle).fewest() > 0;
        if (!idle.isEmpty() && !after.partitions().isEmpty()) {
            String who =
                    idle.size() == 1 ? "Broker " + idle.get(0) + " ends" : "Brokers " + Phrases.some(idle) + " end";
            warnings.add(who + " up leading nothing."
                    + (keeps && couldLead ? " --leaders balance evens the leaders out, with no more copies." : ""));
        }
        Predicate<Partition> cannotLead = partition ->
                partition.leader() != Partition.NO_LEADER && !partition.isr().contains(partition.preferredLeader());
        warn(
                "The preferred leader is out of sync, and cannot lead until it has caught up, in ",
                names(after, cannotLead),
                ".");
        if (keeps) {
            warn(
                    "Not led by the preferred leader: ",
                    names(after, cannotLead.negate().and(HealthReport::hasOtherLeader)),
                    ". --leaders balance adds their preferred election to the plan.");
        } else if (after.topics().size() > 1) {
            warn(
                    "With the fewest changes, leaders stay uneven within ",
                    Spread.leaderSkewByTopic(after, request.brokers(), Partition::preferredLeader),
                    ". --topic with --leaders balance evens one topic out, as far as its replicas allow.");
        }
    }

    private void warn(String start, List<?> subjects, String end) {
        Phrases.naming(start, subjects, end).ifPresent(warnings::add);
    }
}
