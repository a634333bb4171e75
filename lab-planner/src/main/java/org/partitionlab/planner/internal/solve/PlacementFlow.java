package org.partitionlab.planner.internal.solve;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.partitionlab.layout.Partition;

/**
 * One placement as a flow. A unit is a replica, and runs from its partition, through the partition's node for a rack,
 * the topic's node for a broker and the broker's node, to the sink.
 *
 * <p>The first goal, distinct racks, is the same for a partition whatever the others do, so it is set as bounds: at
 * most one replica in a rack where there are racks enough, and at least one in each where there are not.
 */
final class PlacementFlow {
    private static final byte HELD = 1;
    private static final byte PREFERRED = 2;
    private static final byte LAGGING = 4;

    private final PlacementProblem problem;
    private final int brokers;
    private final FlowNetwork network;
    private final byte[] traits;
    private final int[] replicasOfTopic;
    private final int firstTopicArc;
    private final int firstBrokerArc;
    private final int endOfBrokerArcs;

    /** {@code choices} narrows some partitions, by their index. */
    PlacementFlow(PlacementProblem problem, Map<Integer, SafeChoice> choices) {
        this.problem = problem;
        List<Partition> partitions = problem.partitions;
        brokers = problem.brokers.size();
        Map<String, Integer> topics = new HashMap<>();
        partitions.forEach(partition -> topics.putIfAbsent(partition.topic(), topics.size()));
        long groups = IntStream.range(0, partitions.size())
                .mapToLong(problem::groupCount)
                .sum();
        PlanSize size = new PlanSize(partitions.size(), topics.size(), brokers, groups);
        size.requireFits(Runtime.getRuntime().maxMemory());
        int firstTopicNode = partitions.size() + (int) groups;
        int firstBrokerNode = firstTopicNode + topics.size() * brokers;
        int sink = firstBrokerNode + brokers;
        network = new FlowNetwork(sink + 1, (int) size.arcs());
        traits = new byte[partitions.size() * brokers];
        firstTopicArc = traits.length;
        firstBrokerArc = firstTopicArc + topics.size() * brokers;
        endOfBrokerArcs = firstBrokerArc + brokers;

        int[] sizes = new int[topics.size()];
        replicasOfTopic = new int[topics.size()];
        int[] firstGroup = new int[partitions.size() + 1];
        firstGroup[0] = partitions.size();
        for (int index = 0; index < partitions.size(); index++) {
            int topic = requireNonNull(topics.get(partitions.get(index).topic()));
            sizes[topic]++;
            replicasOfTopic[topic] += problem.factors[index];
            firstGroup[index + 1] = firstGroup[index] + problem.groupCount(index);
            network.demand(index, sink, problem.factors[index]);
            SafeChoice choice = choices.getOrDefault(index, SafeChoice.ANY);
            replicaArcs(index, firstGroup[index], firstTopicNode + topic * brokers, choice);
        }
        for (int node = firstTopicNode; node < firstBrokerNode; node++) {
            int at = node - firstTopicNode;
            network.arc(node, firstBrokerNode + at % brokers, 0, sizes[at / brokers], network.surplus[node]);
        }
        for (int node = firstBrokerNode; node < sink; node++) {
            network.arc(node, sink, 0, partitions.size(), network.surplus[node]);
        }
        for (int index = 0; index < partitions.size(); index++) {
            for (int node = firstGroup[index]; node < firstGroup[index + 1]; node++) {
                int group = node - firstGroup[index];
                network.arc(
                        index,
                        node,
                        problem.leastIn(index, group),
                        problem.mostIn(index, group),
                        -network.surplus[node]);
            }
        }
    }

    private void replicaArcs(int index, int firstGroup, int firstTopicNode, SafeChoice choice) {
        Partition partition = problem.partitions.get(index);
        boolean grouped = problem.groupCount(index) > 0;
        boolean lowered = problem.lowered(index);
        SafeChoice forced = problem.forced(index);
        for (int broker = 0; broker < brokers; broker++) {
            Integer id = problem.brokers.get(broker);
            int position = partition.replicas().indexOf(id);
            boolean inSync = position >= 0 && partition.isr().contains(id);
            int tail = grouped ? firstGroup + problem.groupOf(index, broker, position >= 0, inSync) : index;
            int arc = network.arc(
                    tail,
                    firstTopicNode + broker,
                    forced.kept().contains(id) || choice.kept().contains(id) ? 1 : 0,
                    forced.dropped().contains(id) || choice.dropped().contains(id) ? 0 : 1,
                    position < 0 ? 0 : 1);
            if (position >= 0) {
                traits[arc] = (byte) (HELD | (position == 0 ? PREFERRED : 0) | (lowered && !inSync ? LAGGING : 0));
            }
        }
    }

    /** Each partition's brokers, in ascending order. */
    List<List<Integer>> solve() {
        int total = Arrays.stream(replicasOfTopic).sum();
        network.even(firstTopicArc, firstBrokerArc, arc -> replicasOfTopic[(arc - firstTopicArc) / brokers], brokers);
        network.even(firstBrokerArc, endOfBrokerArcs, arc -> total, brokers);
        network.minimise(arc -> arc >= traits.length ? 0 : has(arc, HELD) ? -1 : 1);
        network.minimise(arc -> has(arc, PREFERRED) ? -1 : 0);
        if (IntStream.range(0, traits.length).anyMatch(arc -> has(arc, LAGGING))) {
            network.minimise(arc -> has(arc, LAGGING) ? 1 : 0);
        }
        network.preferLightest(firstBrokerArc, problem.heldElsewhere);
        if (Arrays.stream(problem.copyPrices).distinct().count() > 1) {
            network.minimise(arc -> arc >= traits.length || has(arc, HELD) ? 0 : problem.copyPrices[arc / brokers]);
        }
        return IntStream.range(0, problem.partitions.size())
                .mapToObj(index -> IntStream.range(0, brokers)
                        .filter(broker -> network.flow[index * brokers + broker] > 0)
                        .mapToObj(problem.brokers::get)
                        .toList())
                .toList();
    }

    /** After {@link #solve}: each goal's value from the second on, in order, to compare with another placement's. */
    long[] score() {
        long[] score = new long[7];
        for (int arc = 0; arc < endOfBrokerArcs; arc++) {
            long units = network.flow[arc];
            if (arc >= firstTopicArc) {
                score[arc < firstBrokerArc ? 0 : 1] += units * units;
                score[5] += arc < firstBrokerArc ? 0 : units * problem.heldElsewhere[arc - firstBrokerArc];
            } else {
                score[2] += has(arc, HELD) ? 0 : units;
                score[3] -= has(arc, PREFERRED) ? units : 0;
                score[4] += has(arc, LAGGING) ? units : 0;
                score[6] += has(arc, HELD) ? 0 : units * problem.copyPrices[arc / brokers];
            }
        }
        return score;
    }

    private boolean has(int arc, byte trait) {
        return arc < traits.length && (traits[arc] & trait) != 0;
    }
}
