package org.partitionlab.planner.internal.solve;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.partitionlab.layout.Partition;

/**
 * Reorders a placement, and moves nothing. It minimises, in this order:
 *
 * <ol>
 *   <li>the sum of squared counts of preferred leaders for each broker;
 *   <li>changes from the preferred leaders that the partitions had;
 *   <li>preferred leaders that are out of sync, and so cannot be elected;
 *   <li>the sum of squared counts for each topic and broker;
 *   <li>what the chosen brokers lead in other topics.
 * </ol>
 *
 * <p>Another placement might have allowed fewer changes. A unit runs from its partition, through the topic's node for a
 * broker and the broker's node, to the sink.
 */
public final class LeaderBalancer {
    private LeaderBalancer() {}

    /** Only the pairs that have a replica get a node, so that many small topics cost no more than their replicas. */
    private record TopicOnBroker(String topic, int broker) {}

    /**
     * The lists are those of the partitions, in the same order. The brokers are sorted, and include all in the lists.
     *
     * @param elsewhere by broker, for how many partitions of other topics it is the preferred leader
     */
    public static List<List<Integer>> reorder(
            List<Partition> partitions,
            List<List<Integer>> lists,
            List<Integer> brokers,
            Map<Integer, Integer> elsewhere) {
        int replicas = lists.stream().mapToInt(List::size).sum();
        int sink = lists.size() + brokers.size();
        Map<TopicOnBroker, Integer> nodes = new LinkedHashMap<>();
        for (int index = 0; index < lists.size(); index++) {
            for (int broker : lists.get(index)) {
                nodes.putIfAbsent(new TopicOnBroker(partitions.get(index).topic(), broker), sink + 1 + nodes.size());
            }
        }
        int firstBrokerArc = replicas + nodes.size();
        FlowNetwork network = new FlowNetwork(sink + 1 + nodes.size(), firstBrokerArc + brokers.size());
        BitSet unchanged = new BitSet();
        BitSet lagging = new BitSet();
        for (int index = 0; index < lists.size(); index++) {
            Partition was = partitions.get(index);
            network.demand(index, sink, 1);
            for (int broker : lists.get(index)) {
                int node = requireNonNull(nodes.get(new TopicOnBroker(was.topic(), broker)));
                int arc = network.arc(
                        index, node, 0, 1, broker == lists.get(index).get(0) ? 1 : 0);
                unchanged.set(arc, broker == was.preferredLeader());
                lagging.set(arc, was.replicas().contains(broker) && !was.isr().contains(broker));
            }
        }
        Map<String, Long> sizes =
                partitions.stream().collect(Collectors.groupingBy(Partition::topic, Collectors.counting()));
        nodes.forEach((pair, node) -> network.arc(
                node,
                lists.size() + Collections.binarySearch(brokers, pair.broker()),
                0,
                requireNonNull(sizes.get(pair.topic())).intValue(),
                network.surplus[node]));
        for (int node = lists.size(); node < sink; node++) {
            network.arc(node, sink, 0, lists.size(), network.surplus[node]);
        }
        network.even(firstBrokerArc, network.arcs, arc -> lists.size(), brokers.size());
        network.minimise(arc -> unchanged.get(arc) ? -1 : 0);
        if (!lagging.isEmpty()) {
            network.minimise(arc -> lagging.get(arc) ? 1 : 0);
        }
        network.minimiseSquares(replicas, firstBrokerArc);
        IntStream led = brokers.stream().mapToInt(broker -> elsewhere.getOrDefault(broker, 0));
        network.preferLightest(firstBrokerArc, led.toArray());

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
