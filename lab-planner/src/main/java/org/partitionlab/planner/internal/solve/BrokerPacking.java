package org.partitionlab.planner.internal.solve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.Band;

/** States a {@link PlacementProblem} as a {@link Packing} whose bins are the brokers. */
final class BrokerPacking {
    private static final double COUNT_TOLERANCE = 0.1;

    /** A share that the racks keep within this part of the tolerance leaves room to reach the common band. */
    static final double WITHIN_REACH = 0.9;

    private final PlacementProblem problem;
    private final BrokerRoom room;

    /**
     * What the packing must meet.
     *
     * @param band null to leave the bytes as they fall, and keep the counts within one
     * @param countsByFill whether a broker's fair count of replicas goes with its share of the bytes
     * @param allAtOnce whether all copies must fit before any old replica has gone
     */
    record Rules(@Nullable Band<Integer> band, boolean countsByFill, Movable movable, boolean allAtOnce) {}

    enum Movable {
        ALL,
        /** All but the preferred leaders. */
        FOLLOWERS,
        /** Only the replicas that are new anyway. */
        COPIES
    }

    BrokerPacking(PlacementProblem problem, BrokerRoom room) {
        this.problem = problem;
        this.room = room;
    }

    /** {@code start} has the indexes of each partition's brokers, and keeps the rack rule. */
    Packing of(List<List<Integer>> start, Rules rules) {
        Band<Integer> band = rules.band();
        FairShares counts = new FairShares(
                problem,
                problem.brokers.stream()
                        .mapToDouble(id -> band != null && rules.countsByFill() ? band.share(id) : 1)
                        .toArray());
        int width = band == null ? 1 : 2;
        List<Packing.Item> items = new ArrayList<>();
        List<int[]> bases = new ArrayList<>();
        LongStream.Builder largest = LongStream.builder();
        for (int first = 0, end = 0; first < start.size(); first = end) {
            String topic = problem.partitions.get(first).topic();
            for (; end < start.size() && problem.partitions.get(end).topic().equals(topic); end++) {
                items.add(item(end, bases.size(), start.get(end), rules.movable()));
            }
            bases.add(bases(
                    counts.of(first, end, index -> 1, new long[problem.brokers.size()]),
                    rules.countsByFill() ? 1 : width));
            largest.add(Arrays.stream(problem.sizes, first, end).max().orElse(0));
        }
        return new Packing(
                bins(rules, counts),
                items,
                new TopicSpread(bases, largest.build().toArray(), problem.brokers.size(), width));
    }

    private List<Packing.Bin> bins(Rules rules, FairShares counts) {
        Band<Integer> band = rules.band();
        double[] allowed = counts.of(0, problem.partitions.size(), index -> 1, new long[problem.brokers.size()]);
        double[] ideal = counts.ideal(Arrays.stream(problem.factors).sum());
        double tolerance = band == null ? 0 : COUNT_TOLERANCE;
        boolean inReach = IntStream.range(0, ideal.length)
                .allMatch(index -> Math.abs(allowed[index] - ideal[index]) <= WITHIN_REACH * tolerance * ideal[index]);
        List<Packing.Bin> bins = new ArrayList<>();
        for (int index = 0; index < ideal.length; index++) {
            int id = problem.brokers.get(index);
            double fair = inReach ? ideal[index] : allowed[index];
            bins.add(new Packing.Bin(
                    problem.zoneOf(index),
                    room.fixed()[index],
                    band == null ? 0 : band.least(id),
                    band == null ? Long.MAX_VALUE / 2 : band.most(id),
                    room.limit()[index],
                    rules.allAtOnce() ? room.intake()[index] : Long.MAX_VALUE / 2,
                    room.evicted()[index],
                    Math.min(floor(fair), -floor(-(1 - tolerance) * fair)),
                    Math.max(-floor(-fair), floor((1 + tolerance) * fair))));
        }
        return bins;
    }

    /** Rounding errors must not make 2.9999999 of 3. */
    private static int floor(double count) {
        return (int) Math.floor(count + 1e-6);
    }

    /** One base for all, unless the racks put the fair counts further apart than the spread may be. */
    private static int[] bases(double[] fair, int width) {
        var range = Arrays.stream(fair).summaryStatistics();
        int common = floor(range.getAverage());
        boolean together = -floor(-range.getMax()) - floor(range.getMin()) <= width;
        return Arrays.stream(fair)
                .mapToInt(count -> together ? common : floor(count))
                .toArray();
    }

    private Packing.Item item(int index, int topic, List<Integer> start, Movable movable) {
        Partition partition = problem.partitions.get(index);
        Map<Integer, Long> homes = new TreeMap<>();
        List<Integer> pinned = new ArrayList<>();
        List<Integer> barred = new ArrayList<>();
        // A lowered factor stays safe if one replica that is in sync stays, and no further lagging one is kept.
        boolean needsOneInSync = problem.lowered(index);
        for (int id : partition.replicas()) {
            int broker = problem.indexOf(id);
            if (broker >= 0) {
                homes.put(broker, problem.whole.storage().bytesOf(partition, id));
                boolean inSync = partition.isr().contains(id);
                boolean kept = start.contains(broker);
                if (movable == Movable.COPIES
                        || partition.leader() == Partition.NO_LEADER
                        || (movable == Movable.FOLLOWERS && id == partition.preferredLeader())
                        || (needsOneInSync && inSync && kept)) {
                    pinned.add(broker);
                    needsOneInSync &= !(inSync && kept);
                }
                if (problem.lowered(index) && !inSync && !kept) {
                    barred.add(broker);
                }
            }
        }
        return new Packing.Item(topic, problem.sizes[index], start, homes, pinned, barred);
    }

    static List<List<Integer>> setsOf(Packing packing) {
        return IntStream.range(0, packing.sizes.length)
                .mapToObj(packing::binsOf)
                .toList();
    }

    /** Replica lists, from the indexes of each partition's brokers. */
    List<List<Integer>> listsOf(List<List<Integer>> sets) {
        return IntStream.range(0, sets.size())
                .mapToObj(index -> Placer.inOrder(
                        problem.partitions.get(index),
                        sets.get(index).stream()
                                .sorted()
                                .map(problem.brokers::get)
                                .toList()))
                .toList();
    }
}
