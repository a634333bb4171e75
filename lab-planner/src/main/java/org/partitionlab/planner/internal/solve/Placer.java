package org.partitionlab.planner.internal.solve;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.ClusterState;

/**
 * Gives each partition its factor in distinct brokers. It minimises, in this order:
 *
 * <ol>
 *   <li>repeated racks within a partition;
 *   <li>the sum of squared replica counts for each topic and broker;
 *   <li>the same for each broker;
 *   <li>copies;
 *   <li>partitions that lose their preferred leader;
 *   <li>out-of-sync replicas that are kept when a factor is lowered;
 *   <li>what the chosen brokers hold of the topics that are not planned;
 *   <li>the bytes that are copied, where sizes are known, to within a thousandth of the largest for each copy.
 * </ol>
 *
 * <p>A partition whose factor is lowered always keeps an in-sync replica, if one is on a broker that stays. It also
 * keeps so few lagging ones that {@link MinInSync} is met, if the brokers and racks allow that. With racks these rules
 * are no flow, so where a flow breaks them, each way of mending that is tried, up to a budget.
 */
public final class Placer {
    /** The arcs that all trials together may have: thousands of trials on a small cluster, and none on a vast one. */
    private static final long TRIAL_ARCS = 3_000_000;

    private static final int DEEPEST = 100;

    private final PlacementProblem problem;
    private long trialsLeft;
    private boolean proven = true;
    private @Nullable Trial best;

    /**
     * Where the replicas go.
     *
     * @param replicas a list for each partition, in the order in which the partitions were given
     * @param proven whether it is known to be optimal
     */
    public record Placement(List<List<Integer>> replicas, boolean proven) {}

    @SuppressWarnings("ArrayRecordComponent") // Only the scores are ever compared.
    private record Trial(List<List<Integer>> sets, long[] score) {}

    private Placer(PlacementProblem problem) {
        this.problem = problem;
        trialsLeft = TRIAL_ARCS / (100 + (long) problem.partitions.size() * problem.brokers.size());
    }

    /** The brokers are distinct, sorted and enough for every factor. The racks are those of all of them, or of none. */
    public static Placement place(
            ClusterState whole,
            List<Partition> partitions,
            List<Integer> brokers,
            Map<Integer, String> racks,
            ToIntFunction<Partition> factor) {
        return place(new PlacementProblem(whole, partitions, brokers, racks, factor));
    }

    static Placement place(PlacementProblem problem) {
        List<Partition> partitions = problem.partitions;
        Placer placer = new Placer(problem);
        placer.search(Map.of(), 0);
        List<List<Integer>> sets = requireNonNull(placer.best).sets;
        List<List<Integer>> lists = IntStream.range(0, partitions.size())
                .mapToObj(index -> inOrder(partitions.get(index), sets.get(index)))
                .toList();
        return new Placement(lists, placer.proven);
    }

    /** Branch and bound. A safe choice only narrows the problem, so a trial that is no better leads nowhere. */
    private void search(Map<Integer, SafeChoice> choices, int depth) {
        Trial trial = attempt(choices);
        if (best != null && Arrays.compare(trial.score, best.score) >= 0) {
            return;
        }
        int[] unsafe = IntStream.range(0, trial.sets.size())
                .filter(index -> !problem.isSafe(index, trial.sets.get(index)))
                .toArray();
        if (unsafe.length == 0) {
            best = trial;
        } else if (unsafe.length <= Math.min(trialsLeft, DEEPEST - depth)) {
            // A trial mends one partition, so with more of them the budget would be spent before any result.
            for (SafeChoice choice : problem.safeChoices(unsafe[0])) {
                Map<Integer, SafeChoice> more = new HashMap<>(choices);
                more.put(unsafe[0], choice);
                search(more, depth + 1);
            }
        } else {
            proven = false;
            if (best == null) {
                search(chooseForEvery(trial.sets, choices), depth);
            }
        }
    }

    /** Gives every lowered partition a safe choice: one that allows this placement, or else each in turn. */
    private Map<Integer, SafeChoice> chooseForEvery(List<List<Integer>> sets, Map<Integer, SafeChoice> made) {
        Map<Integer, SafeChoice> all = new HashMap<>(made);
        IntStream.range(0, sets.size()).filter(problem::lowered).forEach(index -> {
            List<SafeChoice> choices = problem.safeChoices(index);
            all.putIfAbsent(
                    index,
                    choices.stream()
                            .filter(choice -> choice.allows(sets.get(index)))
                            .findFirst()
                            .orElse(choices.get(index % choices.size())));
        });
        return all;
    }

    private Trial attempt(Map<Integer, SafeChoice> choices) {
        trialsLeft--;
        PlacementFlow flow = new PlacementFlow(problem, choices);
        return new Trial(flow.solve(), flow.score());
    }

    /** Replicas that stay keep their order, and a new one takes the place of one that left. */
    static List<Integer> inOrder(Partition was, List<Integer> brokers) {
        Deque<Integer> arriving = new ArrayDeque<>(brokers);
        arriving.removeAll(was.replicas());
        List<Integer> list = new ArrayList<>();
        for (Integer broker : was.replicas()) {
            if (brokers.contains(broker)) {
                list.add(broker);
            } else if (!arriving.isEmpty()) {
                list.add(arriving.remove());
            }
        }
        list.addAll(arriving);
        return List.copyOf(list);
    }
}
