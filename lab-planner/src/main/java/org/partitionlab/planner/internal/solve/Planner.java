package org.partitionlab.planner.internal.solve;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.check.HealthReport;
import org.partitionlab.planner.internal.check.MinInSync;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.planner.internal.solve.PlanRequest.Leaders;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Phrases;

/** Checks a request, plans it, and says what the user should know about the result. */
public final class Planner {
    private Planner() {}

    /**
     * A plan, with the state that it was made for.
     *
     * @param plan the partitions that change, or need an election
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

        Placer.Placement placement = Placer.place(whole, layout.partitions(), brokers, racks, factor);
        Plan plan = planOf(layout, placement.replicas(), Leaders.KEEP);
        refuseTooFewInSync(plan, state);
        if (request.leaders() == Leaders.BALANCE) {
            List<List<Integer>> lists = LeaderBalancer.reorder(
                    layout.partitions(), placement.replicas(), brokers, ledElsewhere(whole.layout(), layout));
            plan = planOf(layout, lists, Leaders.BALANCE);
        }

        List<String> warnings = new PlanWarnings(whole, state, request, plan).all();
        if (!placement.proven()) {
            warnings.add("Keeping enough in-sync replicas of each partition across racks left too many choices to try,"
                    + " so this plan is safe but may not be optimal.");
        }
        return new Proposal(plan, state, warnings);
    }

    /**
     * The changed partitions, given a list for each of the layout's, in its order. When leaders are balanced, one whose
     * list is right and whose leader is not gets an entry too, so that apply elects it.
     */
    public static Plan planOf(Layout layout, List<List<Integer>> lists, Leaders leaders) {
        List<Move> moves = new ArrayList<>();
        for (int i = 0; i < lists.size(); i++) {
            Partition was = layout.partitions().get(i);
            Move move = new Move(was.topic(), was.number(), lists.get(i));
            if (!was.replicas().equals(move.replicas())
                    || (leaders == Leaders.BALANCE && Plan.needsElection(move, was))) {
                moves.add(move);
            }
        }
        return new Plan(moves);
    }

    private static Map<Integer, String> racksOf(List<Integer> brokers, Map<Integer, String> known) {
        Map<Integer, String> racks = new HashMap<>(known);
        racks.keySet().retainAll(Set.copyOf(brokers));
        List<Integer> without =
                brokers.stream().filter(broker -> !known.containsKey(broker)).toList();
        if (!known.isEmpty() && !without.isEmpty()) {
            throw new LabException("Some brokers have a rack, but these have none: " + Phrases.some(without)
                    + ". Give every broker in --brokers one, as in --racks 1=a,2=b.");
        }
        return racks;
    }

    private static void refuseTheImpossible(Layout layout, List<Integer> brokers, ToIntFunction<Partition> factor) {
        Set<Integer> seen = new HashSet<>();
        for (int id : brokers) {
            if (id < 0 || !seen.add(id)) {
                String fault = id < 0 ? "has " + id + ", which is no broker's id." : "names broker " + id + " twice.";
                throw new LabException("--brokers " + fault);
            }
        }
        List<String> moving = HealthReport.names(layout, Partition::moving);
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

    /** Where the minimum is not known, the placement has come as near to the safest as it can, and lint warns. */
    private static void refuseTooFewInSync(Plan plan, ClusterState state) {
        BiPredicate<Move, Partition> tooFew =
                (move, was) -> state.knowsSettings(move.topic()) && MinInSync.isBrokenBy(move, was, state);
        List<String> unsafe = plan.where(state.layout(), tooFew).names();
        if (!unsafe.isEmpty()) {
            throw new LabException(
                    "On these brokers and racks, the lower factor would leave fewer replicas in sync than"
                            + " min.insync.replicas for " + Phrases.some(unsafe)
                            + ". Wait until their lagging replicas have caught up, or add brokers to --brokers.");
        }
    }

    private static Map<Integer, Integer> ledElsewhere(Layout whole, Layout planned) {
        Set<String> topics = Set.copyOf(planned.topics());
        return whole.partitions().stream()
                .filter(partition -> !topics.contains(partition.topic()))
                .collect(Collectors.toMap(Partition::preferredLeader, partition -> 1, Integer::sum));
    }
}
