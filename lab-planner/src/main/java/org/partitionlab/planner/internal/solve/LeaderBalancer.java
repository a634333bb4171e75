package org.partitionlab.planner.internal.solve;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.partitionlab.layout.Partition;

/**
 * Reorders a placement, and moves nothing: preferred leaders as even as its replicas allow, with the fewest changes
 * from those that the partitions had. Another placement might have allowed fewer.
 */
public final class LeaderBalancer {
    private LeaderBalancer() {}

    /**
     * The lists are those of the partitions, in the same order. The brokers are sorted, and include all in the lists.
     */
    public static List<List<Integer>> reorder(
            List<Partition> partitions, List<List<Integer>> lists, List<Integer> brokers) {
        int replicas = lists.stream().mapToInt(List::size).sum();
        int sink = lists.size() + brokers.size();
        FlowNetwork network = new FlowNetwork(sink + 1, replicas + brokers.size());
        BitSet unchanged = new BitSet();
        for (int index = 0; index < lists.size(); index++) {
            network.demand(index, sink, 1);
            for (int broker : lists.get(index)) {
                int arc = network.arc(
                        index,
                        lists.size() + Collections.binarySearch(brokers, broker),
                        0,
                        1,
                        broker == lists.get(index).get(0) ? 1 : 0);
                unchanged.set(arc, broker == partitions.get(index).preferredLeader());
            }
        }
        for (int node = lists.size(); node < sink; node++) {
            network.arc(node, sink, 0, lists.size(), network.surplus[node]);
        }
        network.even(replicas, network.arcs, arc -> lists.size(), brokers.size());
        network.minimise(arc -> unchanged.get(arc) ? -1 : 0);

        List<List<Integer>> reordered = new ArrayList<>();
        int arc = 0;
        for (List<Integer> list : lists) {
            List<Integer> order = new ArrayList<>();
            for (Integer broker : list) {
                order.add(network.flow[arc++] > 0 ? 0 : order.size(), broker);
            }
            reordered.add(List.copyOf(order));
        }
        return reordered;
    }
}
