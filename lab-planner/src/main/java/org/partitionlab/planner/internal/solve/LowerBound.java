package org.partitionlab.planner.internal.solve;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.Band;

/**
 * The least that any plan copies if it ends in a band. Whatever is above the band must leave, and whatever is lacking
 * below it must arrive. One copy can do both, so the bound is the larger of the two sums.
 *
 * @param byRack the same for each rack, if every partition has one replica in each, so that no copy can leave its rack
 */
record LowerBound(long bytes, SortedMap<String, Long> byRack) {

    /** {@code needed} are the lists with the fewest copies that the brokers, the racks and the factors allow. */
    static LowerBound of(PlacementProblem problem, BrokerRoom room, Band<Integer> band, List<List<Integer>> needed) {
        Map<Integer, String> racks = problem.rackNames;
        Set<String> names =
                problem.brokers.stream().map(id -> racks.getOrDefault(id, "")).collect(Collectors.toSet());
        boolean closed = names.size() > 1
                && IntStream.range(0, needed.size()).allMatch(index -> {
                    List<Integer> was = problem.partitions.get(index).replicas();
                    return problem.factors[index] == names.size()
                            && was.size() == names.size()
                            && was.stream()
                                    .map(id -> racks.getOrDefault(id, ""))
                                    .collect(Collectors.toSet())
                                    .equals(names);
                });
        Function<Integer, String> groupOf = id -> closed ? racks.getOrDefault(id, "") : "";
        Map<String, Long> leaving = new HashMap<>();
        Map<String, Long> lacking = new HashMap<>();
        Map<String, Long> forced = new HashMap<>();
        for (int id : problem.brokers) {
            long held = room.held()[problem.indexOf(id)];
            leaving.merge(groupOf.apply(id), Math.max(0, held - band.most(id)), Long::sum);
            lacking.merge(groupOf.apply(id), Math.max(0, band.least(id) - held), Long::sum);
        }
        for (int index = 0; index < needed.size(); index++) {
            Partition was = problem.partitions.get(index);
            long size = problem.sizes[index];
            List<Integer> staying =
                    was.replicas().stream().filter(problem.brokers::contains).toList();
            for (int id : needed.get(index)) {
                forced.merge(groupOf.apply(id), was.replicas().contains(id) ? 0 : size, Long::sum);
            }
            if (closed) {
                was.replicas().stream()
                        .filter(id -> !staying.contains(id))
                        .forEach(id -> leaving.merge(groupOf.apply(id), size, Long::sum));
            } else {
                // A replica too few must be copied, and one too many can go with no copy.
                leaving.merge("", (problem.factors[index] - staying.size()) * size, Long::sum);
            }
        }
        SortedMap<String, Long> bounds = new TreeMap<>(lacking);
        bounds.replaceAll((group, lack) ->
                Math.max(lack, Math.max(leaving.getOrDefault(group, 0L), forced.getOrDefault(group, 0L))));
        return new LowerBound(
                bounds.values().stream().mapToLong(bound -> bound).sum(), closed ? bounds : new TreeMap<>());
    }
}
