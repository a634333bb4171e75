package org.partitionlab.planner.internal.solve;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.check.HealthReport;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.planner.internal.model.Spread;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Phrases;

/** Checks a request, plans it, and says what the user should know about the result. */
public final class Planner {
    private Planner() {}

    /**
     * A plan, with the state that it was made for.
     *
     * @param plan the partitions that change
     * @param state the planned topics
     * @param warnings in full sentences
     */
    public record Proposal(Plan plan, ClusterState state, List<String> warnings) {}

    /**
     * Plans the request.
     *
     * @throws LabException if it cannot be met, or a reassignment is in flight
     */
    public static Proposal plan(ClusterState whole, PlanRequest request) {
        ClusterState state = whole.narrowedTo(request.topics());
        Layout layout = state.layout();
        List<Integer> brokers = request.brokers().stream().sorted().toList();
        Map<Integer, String> racks = racksOf(brokers, request.racks().isEmpty() ? state.racks() : request.racks());
        ToIntFunction<Partition> factor =
                partition -> request.factor().orElse(partition.replicas().size());
        refuseTheImpossible(layout, brokers, factor);
        List<Integer> cordoned = brokers.stream()
                .filter(id -> state.facts().cordoned().contains(id))
                .toList();
        if (!cordoned.isEmpty()) {
            throw new LabException("These brokers are cordoned, and Kafka refuses any new replica list that names one: "
                    + Phrases.some(cordoned)
                    + ". Leave them out of --brokers to drain them, or remove their cordoned.log.dirs.");
        }

        Placement placement = Placer.place(layout.partitions(), brokers, racks, factor);
        List<List<Integer>> lists = request.leaders() == PlanRequest.Leaders.BALANCE
                ? LeaderBalancer.reorder(layout.partitions(), placement.replicas(), brokers)
                : placement.replicas();
        Plan plan = planOf(layout, lists);

        List<String> warnings = new ArrayList<>(state.warnings());
        HealthReport.withoutLeader(layout).ifPresent(warnings::add);
        warnings.addAll(HealthReport.throttles(state));
        warnings.addAll(HealthReport.isrOutsiders(layout));
        if (request.factor().isEmpty()) {
            HealthReport.unevenFactors(layout)
                    .ifPresent(uneven -> warnings.add(
                            uneven + " The plan keeps that. --replication-factor with --topic evens it out."));
        }
        warnings.addAll(aboutScope(whole, state, request));
        warnings.addAll(aboutResult(state, plan.appliedTo(layout), request, racks));
        if (!placement.proven()) {
            warnings.add(
                    "Keeping an in-sync replica of each partition across racks left too many choices to try, so this"
                            + " plan is safe but may not be optimal.");
        }
        return new Proposal(plan, state, warnings);
    }

    /** The changed partitions, given a list for each of the layout's, in its order. */
    public static Plan planOf(Layout layout, List<List<Integer>> lists) {
        List<Move> moves = new ArrayList<>();
        for (int i = 0; i < lists.size(); i++) {
            Partition was = layout.partitions().get(i);
            if (!was.replicas().equals(lists.get(i))) {
                moves.add(new Move(was.topic(), was.number(), lists.get(i)));
            }
        }
        return new Plan(moves);
    }

    private static Map<Integer, String> racksOf(List<Integer> brokers, Map<Integer, String> known) {
        List<Integer> without =
                brokers.stream().filter(broker -> !known.containsKey(broker)).toList();
        if (without.size() == brokers.size() && known.isEmpty()) {
            return Map.of();
        }
        if (!without.isEmpty()) {
            throw new LabException("Some brokers have a rack, but these have none: " + Phrases.some(without)
                    + ". Give every broker in --brokers one, as in --racks 1=a,2=b.");
        }
        return brokers.stream()
                .collect(Collectors.toMap(broker -> broker, broker -> requireNonNull(known.get(broker))));
    }

    private static void refuseTheImpossible(Layout layout, List<Integer> brokers, ToIntFunction<Partition> factor) {
        for (int i = 0; i < brokers.size(); i++) {
            if (brokers.get(i) < 0 || (i > 0 && brokers.get(i).equals(brokers.get(i - 1)))) {
                throw new LabException("--brokers "
                        + (brokers.get(i) < 0
                                ? "has " + brokers.get(i) + ", which is no broker's id."
                                : "names broker " + brokers.get(i) + " twice."));
            }
        }
        List<String> moving = layout.partitions().stream()
                .filter(Partition::moving)
                .map(Partition::name)
                .toList();
        if (!moving.isEmpty()) {
            throw new LabException(
                    "A reassignment is in flight for " + Phrases.some(moving) + ". Plan once it has finished.");
        }
        for (Partition partition : layout.partitions()) {
            int wanted = factor.applyAsInt(partition);
            if (wanted < 1) {
                throw new LabException("The replication factor must be at least 1, not " + wanted + ".");
            }
            if (wanted > brokers.size()) {
                throw new LabException(
                        partition.name() + " needs " + wanted + " different brokers, and --brokers has only "
                                + brokers.size() + ". Add brokers, or lower --replication-factor.");
            }
        }
    }

    private static List<String> aboutScope(ClusterState whole, ClusterState state, PlanRequest request) {
        List<String> warnings = new ArrayList<>();
        if (!state.layout().topics().contains(ClusterState.OFFSETS_TOPIC)
                && (!whole.live() || whole.layout().topics().contains(ClusterState.OFFSETS_TOPIC))) {
            warnings.add(ClusterState.OFFSETS_TOPIC + " is not in "
                    + (whole.layout().topics().contains(ClusterState.OFFSETS_TOPIC) ? "this plan" : "the input")
                    + ". Until it is moved too, a new broker coordinates no consumer group, and a drained"
                    + " one is not empty.");
        }
        Set<String> planned = Set.copyOf(state.layout().topics());
        List<String> left = whole.layout().partitions().stream()
                .filter(partition -> !planned.contains(partition.topic())
                        && !request.brokers().containsAll(partition.replicas()))
                .map(Partition::topic)
                .distinct()
                .toList();
        if (!left.isEmpty()) {
            warnings.add(
                    "These topics are not planned, and stay on brokers outside --brokers: " + Phrases.some(left) + ".");
        }
        List<String> hidden = whole.facts().hidden().entrySet().stream()
                .filter(topic -> !request.brokers().containsAll(topic.getValue()))
                .map(topic -> topic.getKey() + " on "
                        + topic.getValue().stream()
                                .filter(id -> !request.brokers().contains(id))
                                .toList())
                .toList();
        if (!hidden.isEmpty()) {
            warnings.add("This plan does NOT empty the brokers outside --brokers."
                    + " Topics that cannot be described stay there: "
                    + Phrases.some(hidden) + ".");
        }
        List<Integer> absent = request.brokers().stream()
                .filter(id -> state.broker(id).map(broker -> !broker.live()).orElse(state.knowsBrokers()))
                .toList();
        if (!absent.isEmpty()) {
            warnings.add("These brokers are not running, and must be before the plan is applied: "
                    + Phrases.some(absent) + ".");
        }
        return warnings;
    }

    private static List<String> aboutResult(
            ClusterState state, Layout after, PlanRequest request, Map<Integer, String> racks) {
        List<String> warnings = new ArrayList<>();
        Spread.skew(after, request.brokers())
                .ifPresent(skew -> warnings.add((racks.isEmpty()
                                ? "Keeping an in-sync replica of each partition prevents"
                                : "The racks prevent")
                        + " an even spread: " + skew + "."
                        + (racks.isEmpty() ? " Plan again once the factor is lowered." : "")));
        List<String> tooFew = after.partitions().stream()
                .filter(partition -> partition.replicas().size()
                        < Math.min(
                                state.minInSync(partition.topic()),
                                state.layout()
                                        .partition(partition.topic(), partition.number())
                                        .replicas()
                                        .size()))
                .map(Partition::topic)
                .distinct()
                .toList();
        if (!tooFew.isEmpty()) {
            warnings.add("The new factor is below min.insync.replicas of " + Phrases.some(tooFew)
                    + ". Lower that setting first: lint and apply refuse this plan until then.");
        }
        Set<Integer> preferred =
                after.partitions().stream().map(Partition::preferredLeader).collect(Collectors.toSet());
        List<Integer> idle = request.brokers().stream()
                .filter(broker -> !preferred.contains(broker))
                .sorted()
                .toList();
        if (!idle.isEmpty() && !after.partitions().isEmpty()) {
            warnings.add(
                    (idle.size() == 1 ? "Broker " + idle.get(0) + " ends" : "Brokers " + Phrases.some(idle) + " end")
                            + " up leading nothing."
                            + (request.leaders() == PlanRequest.Leaders.KEEP
                                            && after.partitions().size()
                                                    >= request.brokers().size()
                                    ? " --leaders balance evens the leaders out, with no more copies."
                                    : ""));
        }
        return warnings;
    }
}
