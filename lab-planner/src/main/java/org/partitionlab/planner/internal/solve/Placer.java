package org.partitionlab.planner.internal.solve;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.partitionlab.layout.Partition;

/**
 * Gives each partition its factor in distinct brokers. It minimises, in this order:
 *
 * <ol>
 *   <li>repeated racks within a partition;
 *   <li>the sum of squared replica counts for each topic and broker;
 *   <li>the same for each broker;
 *   <li>copies;
 *   <li>partitions that lose their preferred leader;
 *   <li>out-of-sync replicas that are kept when a factor is lowered.
 * </ol>
 *
 * <p>A partition whose factor is lowered always keeps an in-sync replica, if one is on a broker that stays. With racks
 * that rule is no flow, so where a flow breaks it, each way of mending it is tried, up to a budget.
 */
public final class Placer {
    /** The arcs that all trials together may have: thousands of trials on a small cluster, and none on a vast one. */
    private static final long TRIAL_ARCS = 3_000_000;

    private final PlacementProblem problem;
    private long trialsLeft;
    private boolean proven = true;
    private long @Nullable [] bestScore;
    private List<List<Integer>> best = List.of();

    private Placer(PlacementProblem problem) {
        this.problem = problem;
        trialsLeft = TRIAL_ARCS
                / (100 + (long) problem.partitions().size() * problem.brokers().size());
    }

    /** The brokers are distinct, sorted and enough for every factor. The racks are those of all of them, or of none. */
    public static Placement place(
            List<Partition> partitions,
            List<Integer> brokers,
            Map<Integer, String> racks,
            ToIntFunction<Partition> factor) {
        PlacementProblem problem = new PlacementProblem(partitions, brokers, racks, factor);
        Map<Integer, Integer> pins = new HashMap<>();
        for (int index = 0; index < partitions.size(); index++) {
            List<Integer> choices = problem.inSyncChoices(index);
            if (choices.size() == 1) {
                pins.put(index, choices.get(0));
            }
        }
        Placer placer = new Placer(problem);
        placer.search(pins, 0);
        return new Placement(
                IntStream.range(0, partitions.size())
                        .mapToObj(index -> inOrder(partitions.get(index), placer.best.get(index)))
                        .toList(),
                placer.proven);
    }

    /** Branch and bound. A pin only narrows the choice, so a trial that is no better than the best leads nowhere. */
    private void search(Map<Integer, Integer> pins, int depth) {
        Trial trial = attempt(pins);
        if (bestScore != null && Arrays.compare(trial.score, bestScore) >= 0) {
            return;
        }
        List<Integer> unsafe = IntStream.range(0, trial.sets.size())
                .filter(index -> !problem.inSyncChoices(index).isEmpty()
                        && Collections.disjoint(problem.inSyncChoices(index), trial.sets.get(index)))
                .boxed()
                .toList();
        if (unsafe.isEmpty()) {
            bestScore = trial.score;
            best = trial.sets;
        } else if (trialsLeft > 0 && depth < 100) {
            for (int broker : problem.inSyncChoices(unsafe.get(0))) {
                Map<Integer, Integer> more = new HashMap<>(pins);
                more.put(unsafe.get(0), broker);
                search(more, depth + 1);
            }
        } else {
            proven = false;
            if (bestScore == null) {
                search(pinEvery(trial.sets, pins), depth);
            }
        }
    }

    /** Pins every lowered partition: to an in-sync replica that it has in this placement, or else to each in turn. */
    private Map<Integer, Integer> pinEvery(List<List<Integer>> sets, Map<Integer, Integer> pins) {
        Map<Integer, Integer> all = new HashMap<>(pins);
        for (int index = 0; index < sets.size(); index++) {
            List<Integer> choices = problem.inSyncChoices(index);
            if (!choices.isEmpty()) {
                all.putIfAbsent(
                        index,
                        choices.stream()
                                .filter(sets.get(index)::contains)
                                .findFirst()
                                .orElse(choices.get(index % choices.size())));
            }
        }
        return all;
    }

    private Trial attempt(Map<Integer, Integer> pins) {
        trialsLeft--;
        PlacementFlow flow = new PlacementFlow(problem, pins);
        return new Trial(flow.solve(), flow.score());
    }

    /** Replicas that stay keep their order, and a new one takes the place of one that left. */
    private static List<Integer> inOrder(Partition was, List<Integer> brokers) {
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

    private static final class Trial {
        final List<List<Integer>> sets;
        final long[] score;

        Trial(List<List<Integer>> sets, long[] score) {
            this.sets = sets;
            this.score = score;
        }
    }
}
