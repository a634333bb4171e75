package org.partitionlab.planner.internal.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.check.FillOrder;
import org.partitionlab.planner.internal.check.MinInSync;
import org.partitionlab.planner.internal.model.Band;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Disk;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.planner.internal.model.Workload;
import org.partitionlab.planner.internal.solve.PlanRequest.Goal;
import org.partitionlab.planner.internal.solve.PlanRequest.Leaders;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Phrases;

/** Checks a request, plans it, and says what the user should know about the result. */
public final class Planner {
    private final ClusterState whole;
    private final ClusterState state;
    private final Layout layout;
    private final PlanRequest request;
    private final PlacementProblem problem;
    private final BrokerRoom room;

    /**
     * A plan, with the state that it was made for.
     *
     * @param plan the partitions that change, or need an election
     * @param state the planned topics
     * @param results in full sentences, how near it comes to an even spread of bytes, if that was asked for
     * @param warnings in full sentences
     * @param band what counts as even for the brokers that are to hold the replicas
     */
    public record Proposal(
            Plan plan, ClusterState state, List<String> results, List<String> warnings, Band<Integer> band) {}

    /** One try at a plan. Its {@code bytes} are null unless that is the goal. */
    private record Draft(
            Plan plan, List<List<Integer>> lists, BytePlacer.@Nullable Result bytes, List<String> warnings) {}

    /** Whether the first plan overfilled a disk. */
    private boolean bent;

    private Planner(ClusterState given, PlanRequest asked) {
        ClusterState narrowed = given.narrowedTo(asked.topics());
        request = RequestCheck.completed(given, narrowed.layout(), asked);
        Map<Integer, String> racks = request.racks().isEmpty() ? given.racks() : request.racks();
        RequestCheck.requirePossible(narrowed, request, racks);
        List<Disk.Id> drained = request.disks().drained();
        whole = drained.isEmpty() ? given : given.withStorage(given.storage().closing(drained));
        layout = narrowed.layout();
        state = whole.withLayout(layout);
        // A repair leaves out what has no leader to copy from.
        List<Partition> partitions = layout.partitions().stream()
                .filter(any -> !(request.goal() instanceof Goal.Repair) || any.leader() != Partition.NO_LEADER)
                .toList();
        boolean allHaveRacks = racks.keySet().containsAll(request.brokers());
        problem = new PlacementProblem(
                whole,
                partitions,
                request.brokers(),
                allHaveRacks ? racks : Map.of(),
                any -> request.factor().orElse(any.replicas().size()));
        room = BrokerRoom.of(problem, drained);
    }

    /**
     * Plans the request.
     *
     * @throws LabException if it cannot be met, or a reassignment is in flight
     */
    public static Proposal plan(ClusterState whole, PlanRequest request) {
        Planner planner = new Planner(whole, request);
        Draft draft = planner.withinLimits();
        Workload work = Workload.of(draft.plan, planner.whole);
        ByteFindings bytes = new ByteFindings(planner.problem, planner.room, planner.request, work, draft.bytes);
        List<String> warnings = new ArrayList<>();
        if (request.goal() instanceof Goal.Repair && request.brokers().isEmpty()) {
            Phrases.naming(
                            "Taken as lost for good, since they are down or in no ISR: broker ",
                            RequestCheck.silentBrokers(whole),
                            ". If one will come back, give --brokers with it.")
                    .ifPresent(warnings::add);
        }
        warnings.addAll(
                new PlanWarnings(planner.whole, planner.state, planner.request, draft.plan, planner.bent).all());
        warnings.addAll(draft.warnings);
        warnings.addAll(bytes.warnings());
        return new Proposal(draft.plan, planner.state, bytes.results(), warnings, bytes.band());
    }

    /**
     * If a plan overfills a disk, it is first bent to end within the limits, and then to need no room that is freed.
     */
    private Draft withinLimits() {
        Draft draft = first();
        List<String> objections = objectionsTo(draft);
        bent = !objections.isEmpty();
        for (boolean allAtOnce : List.of(false, true)) {
            if (!objections.isEmpty() && (allAtOnce || draft.bytes == null)) {
                draft = bent(draft, allAtOnce);
                objections = objectionsTo(draft).isEmpty() ? List.of() : objections;
            }
        }
        if (!objections.isEmpty()) {
            throw new LabException("No plan was found that keeps the disks within "
                    + whole.storage().limit() + ". " + objections.get(0) + whatMayNotMove()
                    + " Add a broker or a disk, or raise --max-fill. If the capacity is wrong,"
                    + " give it with --capacity.");
        }
        return draft;
    }

    private String whatMayNotMove() {
        boolean pinned = request.goal() instanceof Goal.EvenBytes && request.leaders() == Leaders.KEEP;
        return (problem.zones() < request.brokers().size() ? " Each partition must stay spread over the racks." : "")
                + (pinned ? " Preferred leaders stay where they are; --leaders balance lets them move." : "");
    }

    private List<String> objectionsTo(Draft draft) {
        return whole.storage().known()
                ? FillOrder.of(Workload.of(draft.plan, whole), whole).objections()
                : List.of();
    }

    private Draft first() {
        Goal goal = request.goal();
        if (goal instanceof Goal.EvenBytes) {
            return byBytes(false);
        } else if (goal instanceof Goal.EvenCounts) {
            Placer.Placement placement = Placer.place(problem);
            String unproven =
                    "Keeping enough in-sync replicas of each partition across racks left too many choices to try,"
                            + " so this plan is safe but may not be optimal.";
            return finished(placement.replicas(), null, placement.proven() ? List.of() : List.of(unproven), false);
        } else if (goal instanceof Goal.Repair) {
            return finished(
                    new BrokerPacking(problem, room).listsOf(FewestMoves.place(problem, room)), null, List.of(), false);
        }
        Map<Integer, Integer> successors = goal instanceof Goal.Replace replace ? replace.successors() : Map.of();
        return finished(
                problem.partitions.stream()
                        .map(any -> Replacement.listOf(any, successors))
                        .toList(),
                null,
                List.of(),
                false);
    }

    private Draft byBytes(boolean allAtOnce) {
        BytePlacer.Result result = new BytePlacer(problem, room, request).place(allAtOnce);
        return finished(result.lists(), result, List.of(), allAtOnce);
    }

    private Draft bent(Draft draft, boolean allAtOnce) {
        Goal goal = request.goal();
        if (goal instanceof Goal.EvenBytes) {
            return byBytes(allAtOnce);
        } else if (goal instanceof Goal.Replace || goal instanceof Goal.KeepLists) {
            return finished(draft.lists, null, draft.warnings, allAtOnce);
        }
        var movable = goal instanceof Goal.Repair ? BrokerPacking.Movable.COPIES : BrokerPacking.Movable.ALL;
        BrokerPacking packings = new BrokerPacking(problem, room);
        List<List<Integer>> sets = draft.lists.stream()
                .map(list -> list.stream().map(problem::indexOf).toList())
                .toList();
        Packing packing = packings.of(sets, new BrokerPacking.Rules(null, false, movable, allAtOnce));
        Annealer.improve(packing, 0);
        String warning = "The most even plan by counts would pass "
                + whole.storage().limit() + ". This one does not, and may be less even or have more copies.";
        return finished(
                packings.listsOf(BrokerPacking.setsOf(packing)),
                null,
                goal instanceof Goal.Repair ? List.of() : List.of(warning),
                allAtOnce);
    }

    /** Adds the leaders and the disks to the replica lists. */
    private Draft finished(
            List<List<Integer>> lists, BytePlacer.@Nullable Result bytes, List<String> warnings, boolean allAtOnce) {
        Layout placed = new Layout(layout.brokers(), problem.partitions);
        Plan plan = planOf(placed, lists, Leaders.KEEP);
        refuseTooFewInSync(plan, state);
        if (request.leaders() == Leaders.BALANCE) {
            var reordered = LeaderBalancer.reorder(
                    problem.partitions, lists, request.brokers(), ledElsewhere(whole.layout(), layout));
            plan = planOf(placed, reordered, Leaders.BALANCE);
        }
        if (request.disks().wanted()) {
            plan = DiskPlacer.addTo(plan, whole, layout, request, allAtOnce);
        }
        // Kafka's own tool, too, must not be left to overfill one of a broker's disks.
        return new Draft(
                whole.storage().known() ? plan.adding(Workload.of(plan, whole).steered()) : plan,
                lists,
                bytes,
                warnings);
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
