package org.partitionlab.planner.internal.solve;

import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.partitionlab.layout.Partition;

/**
 * What is to be placed, with the rules for each partition. A partition's brokers fall into groups, each of which gets
 * a least and a most number of its replicas: the racks; or, with no racks and a factor that is being lowered, its
 * in-sync replicas and the rest.
 */
final class PlacementProblem {
    private final List<Partition> partitions;
    private final List<Integer> brokers;
    private final int[] factors;
    private final int[] rackOf;
    private final int racks;

    PlacementProblem(
            List<Partition> partitions,
            List<Integer> brokers,
            Map<Integer, String> rackNames,
            ToIntFunction<Partition> factor) {
        this.partitions = partitions;
        this.brokers = brokers;
        factors = partitions.stream().mapToInt(factor).toArray();
        List<String> names = rackNames.values().stream().distinct().sorted().toList();
        // One rack for all, or one for each, rules nothing out.
        racks = names.size() == 1 || names.size() == brokers.size() ? 0 : names.size();
        rackOf = brokers.stream()
                .mapToInt(broker -> racks == 0 ? 0 : names.indexOf(rackNames.get(broker)))
                .toArray();
    }

    List<Partition> partitions() {
        return partitions;
    }

    List<Integer> brokers() {
        return brokers;
    }

    int factor(int index) {
        return factors[index];
    }

    boolean lowered(int index) {
        return factors[index] < partitions.get(index).replicas().size();
    }

    /** The brokers of which the partition must keep one; none if it is not lowered, or all of them are drained. */
    List<Integer> inSyncChoices(int index) {
        return lowered(index)
                ? partitions.get(index).isr().stream().filter(brokers::contains).toList()
                : List.of();
    }

    int groupCount(int index) {
        return racks > 0 ? racks : inSyncChoices(index).isEmpty() ? 0 : 2;
    }

    int groupOf(int broker, boolean inSync) {
        return racks > 0 ? rackOf[broker] : inSync ? 0 : 1;
    }

    int leastIn(int index, int group) {
        return (racks > 0 ? factors[index] >= racks : group == 0) ? 1 : 0;
    }

    int mostIn(int index) {
        return racks > 0 && factors[index] <= racks ? 1 : factors[index];
    }
}
