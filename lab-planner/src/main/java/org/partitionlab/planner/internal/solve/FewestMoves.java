package org.partitionlab.planner.internal.solve;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.partitionlab.layout.Partition;

/**
 * Gives each partition its factor on the brokers, in distinct racks, and changes nothing that is so already. It keeps
 * the preferred leader if it can, and replicas that are in sync before those that are not.
 *
 * <p>The largest partitions choose first. A new replica goes to a broker that has room for it, then to the one with the
 * fewest of its topic, then to the one with the fewest bytes, and then to the one with the fewest replicas.
 */
final class FewestMoves {
    private final PlacementProblem problem;
    private final long[] bytes;
    private final long[] room;
    private final int[] replicas;
    private final Map<String, int[]> ofTopic = new HashMap<>();

    private FewestMoves(PlacementProblem problem, BrokerRoom brokers) {
        this.problem = problem;
        bytes = brokers.held().clone();
        room = brokers.intake().clone();
        replicas = problem.heldElsewhere.clone();
    }

    /** For each partition, the indexes of its brokers. */
    static List<List<Integer>> place(PlacementProblem problem, BrokerRoom brokers) {
        FewestMoves moves = new FewestMoves(problem, brokers);
        List<List<Integer>> sets = IntStream.range(0, problem.partitions.size())
                .mapToObj(moves::kept)
                .toList();
        for (int index = 0; index < sets.size(); index++) {
            for (int broker : sets.get(index)) {
                moves.count(index, broker);
            }
        }
        IntStream.range(0, sets.size())
                .filter(index -> sets.get(index).size() < problem.factors[index])
                .boxed()
                .sorted(Comparator.comparingLong(index -> -problem.sizes[index]))
                .forEach(index -> moves.complete(index, sets.get(index)));
        return sets;
    }

    private List<Integer> kept(int index) {
        Partition partition = problem.partitions.get(index);
        List<Integer> held = new ArrayList<>(partition.replicas());
        boolean lowered = problem.lowered(index);
        held.sort(Comparator.comparing(
                id -> !partition.isr().contains(id) && (lowered || id != partition.preferredLeader())));
        List<Integer> set = new ArrayList<>();
        for (int id : held) {
            int broker = problem.indexOf(id);
            if (broker >= 0 && fits(index, set, broker) && isSafeWith(index, set, broker)) {
                set.add(broker);
            }
        }
        return set;
    }

    /** Whether the list can still be completed with the broker in it, over as many zones as there can be. */
    private boolean fits(int index, List<Integer> set, int broker) {
        int factor = problem.factors[index];
        if (set.size() == factor || set.contains(broker)) {
            return false;
        }
        BitSet zones = new BitSet();
        set.forEach(other -> zones.set(problem.zoneOf(other)));
        zones.set(problem.zoneOf(broker));
        return zones.cardinality() + factor - set.size() - 1 >= Math.min(factor, problem.zones());
    }

    private boolean isSafeWith(int index, List<Integer> set, int broker) {
        return !problem.lowered(index)
                || problem.isSafe(
                        index,
                        Stream.concat(set.stream(), Stream.of(broker))
                                .map(problem.brokers::get)
                                .toList());
    }

    private void complete(int index, List<Integer> set) {
        long size = problem.sizes[index];
        int[] topic = countsOf(index);
        Comparator<Integer> better = Comparator.<Integer, Boolean>comparing(broker -> !isSafeWith(index, set, broker))
                .thenComparing(broker -> size > 0 && room[broker] < size)
                .thenComparingInt(broker -> topic[broker])
                .thenComparingLong(broker -> bytes[broker])
                .thenComparingInt(broker -> replicas[broker]);
        while (set.size() < problem.factors[index]) {
            int chosen = IntStream.range(0, bytes.length)
                    .filter(broker -> fits(index, set, broker))
                    .boxed()
                    .min(better)
                    .orElseThrow();
            set.add(chosen);
            count(index, chosen);
            bytes[chosen] += size;
            room[chosen] -= size;
        }
    }

    private void count(int index, int broker) {
        countsOf(index)[broker]++;
        replicas[broker]++;
    }

    private int[] countsOf(int index) {
        return ofTopic.computeIfAbsent(problem.partitions.get(index).topic(), unused -> new int[bytes.length]);
    }
}
