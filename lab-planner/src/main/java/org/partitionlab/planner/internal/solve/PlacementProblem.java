package org.partitionlab.planner.internal.solve;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.check.MinInSync;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Move;

/**
 * What is to be placed, with the rules for each partition. A partition's brokers fall into groups, each of which gets
 * a least and a most number of its replicas: the racks; or, with no racks and a factor that is being lowered, its
 * in-sync replicas, the other brokers, and its lagging replicas.
 */
final class PlacementProblem {
    private static final int IN_SYNC = 0;
    private static final int OTHERS = 1;
    private static final int LAGGING = 2;

    private static final int HIGHEST_PRICE = 1023;

    final ClusterState whole;
    final List<Partition> partitions;
    final List<Integer> brokers;
    final int[] factors;

    /** All that are known, also those of drained brokers. */
    final Map<Integer, String> rackNames;

    /** For each broker, how many replicas it has of the topics that are not planned. */
    final int[] heldElsewhere;

    /** For each partition, what a copy of it takes; 0 if that is not known. */
    final long[] sizes;

    /** The sizes as small numbers. One that is not known counts as the largest. */
    final int[] copyPrices;

    private final int[] rackOf;
    private final int racks;
    private final int[] mostLagging;

    PlacementProblem(
            ClusterState whole,
            List<Partition> partitions,
            List<Integer> brokers,
            Map<Integer, String> rackNames,
            ToIntFunction<Partition> factor) {
        this.whole = whole;
        this.partitions = partitions;
        List<OptionalLong> known = partitions.stream()
                .map(any -> whole.storage().size(Move.idOf(any)))
                .toList();
        sizes = known.stream().mapToLong(size -> size.orElse(0)).toArray();
        long largest = Math.max(1, Arrays.stream(sizes).max().orElse(0));
        copyPrices = known.stream()
                .mapToInt(size -> (int) Math.ceil(HIGHEST_PRICE * ((double) size.orElse(largest) / largest)))
                .toArray();
        this.brokers = brokers;
        factors = partitions.stream().mapToInt(factor).toArray();
        this.rackNames = rackNames;
        List<String> names = brokers.stream()
                .flatMap(id -> Stream.ofNullable(rackNames.get(id)))
                .distinct()
                .sorted()
                .toList();
        // One rack for all, or one for each, rules nothing out.
        racks = names.size() == 1 || names.size() == brokers.size() ? 0 : names.size();
        rackOf = brokers.stream()
                .mapToInt(broker -> racks == 0 ? 0 : names.indexOf(rackNames.get(broker)))
                .toArray();
        mostLagging = IntStream.range(0, factors.length)
                .map(index -> laggingAllowed(index, whole))
                .toArray();
        Map<Integer, Integer> others = new HashMap<>(whole.layout().replicasByBroker());
        partitions.forEach(partition -> partition.replicas().forEach(broker -> others.merge(broker, -1, Integer::sum)));
        heldElsewhere = brokers.stream()
                .mapToInt(broker -> others.getOrDefault(broker, 0))
                .toArray();
    }

    /** As few as the minimum in sync needs, or as near to that as the brokers and their racks allow. */
    private int laggingAllowed(int index, ClusterState whole) {
        if (!lagging(index).isEmpty()) {
            // One in sync is no limit: Kafka itself waits for that.
            for (int needed = MinInSync.needed(whole, partitions.get(index), factors[index]); needed > 1; needed--) {
                if (!waysToDrop(index, factors[index] - needed).isEmpty()) {
                    return factors[index] - needed;
                }
            }
        }
        return factors[index];
    }

    /** How many sets of brokers a partition is to be spread over: the racks, or else the brokers themselves. */
    int zones() {
        return racks > 0 ? racks : brokers.size();
    }

    /** By the broker's index. */
    int zoneOf(int broker) {
        return racks > 0 ? rackOf[broker] : broker;
    }

    /** The broker's index; negative for one that is drained. */
    int indexOf(int id) {
        return Collections.binarySearch(brokers, id);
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

    /** What holds for the partition in every safe placement. */
    SafeChoice forced(int index) {
        List<Integer> inSync = inSyncChoices(index);
        List<Integer> dropped = factors[index] == 1 && !inSync.isEmpty()
                ? brokers.stream().filter(broker -> !inSync.contains(broker)).toList()
                : mostLagging[index] == 0 ? lagging(index) : List.of();
        return new SafeChoice(inSync.size() == 1 ? inSync : List.of(), dropped);
    }

    /** Between them, they allow every safe list and no other. There is at least one. */
    List<SafeChoice> safeChoices(int index) {
        List<Integer> inSync = inSyncChoices(index);
        List<List<Integer>> kept = inSync.isEmpty() ? List.of(List.of()) : subsets(inSync, 1);
        return waysToDrop(index, mostLagging[index]).stream()
                .flatMap(dropped -> kept.stream().map(one -> new SafeChoice(one, dropped)))
                .toList();
    }

    boolean isSafe(int index, List<Integer> chosen) {
        List<Integer> inSync = inSyncChoices(index);
        return (inSync.isEmpty() || !Collections.disjoint(inSync, chosen))
                && lagging(index).stream().filter(chosen::contains).count() <= mostLagging[index];
    }

    /** The out-of-sync replicas that a lowered partition could keep. */
    private List<Integer> lagging(int index) {
        Partition partition = partitions.get(index);
        return lowered(index)
                ? partition.replicas().stream()
                        .filter(broker -> !partition.isr().contains(broker) && brokers.contains(broker))
                        .toList()
                : List.of();
    }

    /** The least sets of lagging replicas to drop so that at most so many stay, if brokers and racks allow it. */
    private List<List<Integer>> waysToDrop(int index, int most) {
        List<Integer> lagging = lagging(index);
        return subsets(lagging, Math.max(0, lagging.size() - most)).stream()
                .filter(dropped -> brokers.size() - dropped.size() >= factors[index]
                        && racksWithout(dropped) >= Math.min(racks, factors[index]))
                .toList();
    }

    private long racksWithout(List<Integer> dropped) {
        return IntStream.range(0, brokers.size())
                .filter(broker -> !dropped.contains(brokers.get(broker)))
                .map(broker -> rackOf[broker])
                .distinct()
                .count();
    }

    private static List<List<Integer>> subsets(List<Integer> of, int size) {
        if (size == 0) {
            return List.of(List.of());
        }
        return IntStream.rangeClosed(0, of.size() - size)
                .boxed()
                .flatMap(first -> subsets(of.subList(first + 1, of.size()), size - 1).stream()
                        .map(rest -> Stream.concat(Stream.of(of.get(first)), rest.stream())
                                .toList()))
                .toList();
    }

    int groupCount(int index) {
        if (racks > 0) {
            return racks;
        }
        return limitsLagging(index) ? 3 : inSyncChoices(index).isEmpty() ? 0 : 2;
    }

    int groupOf(int index, int broker, boolean held, boolean inSync) {
        if (racks > 0) {
            return rackOf[broker];
        }
        return inSync ? IN_SYNC : held && limitsLagging(index) ? LAGGING : OTHERS;
    }

    int leastIn(int index, int group) {
        boolean needed = racks > 0
                ? factors[index] >= racks
                : group == IN_SYNC && !inSyncChoices(index).isEmpty();
        return needed ? 1 : 0;
    }

    int mostIn(int index, int group) {
        if (racks > 0) {
            return factors[index] <= racks ? 1 : factors[index];
        }
        return group == LAGGING ? mostLagging[index] : factors[index];
    }

    private boolean limitsLagging(int index) {
        return mostLagging[index] < factors[index];
    }
}
