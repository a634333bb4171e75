package org.partitionlab.planner.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.planner.internal.model.PlanSummary;
import org.partitionlab.planner.internal.model.Spread;

/**
 * How good a plan is for a band of 5%, worked out apart from the planner.
 *
 * @param bound the larger of the summed excess and the summed deficit, rack by rack where no copy can leave its rack
 * @param countsApart how far the farthest broker's count is from the mean, as a part of that
 */
record ByteScore(boolean inBand, long copied, long bound, int topicSpread, double countsApart, long leadersMoved) {

    static ByteScore of(MadeUpCluster cluster, Plan plan) {
        Layout before = cluster.state().layout();
        Layout after = plan.appliedTo(before);
        ToLongFunction<Partition> size =
                any -> cluster.state().storage().size(Move.idOf(any)).orElseThrow();
        Map<Integer, Long> loads = loads(after, size);
        double mean = loads.values().stream().mapToLong(load -> load).sum()
                / (double) cluster.brokers().size();
        long copied = plan.moves().stream()
                .mapToLong(move -> PlanSummary.copies(move, before)
                        * size.applyAsLong(cluster.state().partition(move)))
                .sum();
        int spread = Spread.byTopic(after).values().stream()
                .map(topic -> Spread.of(topic, cluster.brokers()))
                .mapToInt(range -> range.most() - range.fewest())
                .max()
                .orElseThrow();
        Spread.Range counts = Spread.of(after.partitions(), cluster.brokers());
        double meanCount = after.partitions().stream()
                        .mapToInt(any -> any.replicas().size())
                        .sum()
                / (double) cluster.brokers().size();
        return new ByteScore(
                cluster.brokers().stream().allMatch(id -> Math.abs(loads.getOrDefault(id, 0L) - mean) <= 0.05 * mean),
                copied,
                bound(cluster, loads(before, size), mean),
                spread,
                Math.max(counts.most() - meanCount, meanCount - counts.fewest()) / meanCount,
                plan.where(
                                before,
                                (move, was) -> cluster.brokers().contains(was.preferredLeader())
                                        && was.preferredLeader()
                                                != move.replicas().get(0))
                        .moves()
                        .size());
    }

    private static Map<Integer, Long> loads(Layout layout, ToLongFunction<Partition> size) {
        Map<Integer, Long> loads = new HashMap<>();
        layout.partitions()
                .forEach(any -> any.replicas().forEach(id -> loads.merge(id, size.applyAsLong(any), Long::sum)));
        return loads;
    }

    private static long bound(MadeUpCluster cluster, Map<Integer, Long> held, double mean) {
        List<String> racks =
                cluster.racks().values().stream().distinct().sorted().toList();
        boolean closed = !racks.isEmpty()
                && cluster.state().layout().partitions().stream()
                        .allMatch(any -> any.replicas().stream()
                                .map(cluster.racks()::get)
                                .sorted()
                                .toList()
                                .equals(racks));
        Map<String, double[]> sums = new HashMap<>();
        for (int id : cluster.state().storage().brokers()) {
            double[] sum = sums.computeIfAbsent(closed ? cluster.racks().get(id) : "", unused -> new double[2]);
            long bytes = held.getOrDefault(id, 0L);
            boolean stays = cluster.brokers().contains(id);
            sum[0] += stays ? Math.max(0, bytes - 1.05 * mean) : bytes;
            sum[1] += stays ? Math.max(0, 0.95 * mean - bytes) : 0;
        }
        return Math.round(sums.values().stream()
                .mapToDouble(sum -> Math.max(sum[0], sum[1]))
                .sum());
    }

    double overBound() {
        return (double) copied / bound;
    }
}
