package org.partitionlab.planner.internal.solve;

import java.util.BitSet;
import java.util.function.IntPredicate;

/**
 * The steps that leave each node, along some of a network's arcs. A step is an arc, or its complement for going back.
 */
final class ResidualSteps {
    /** A node's steps are those from {@code first[node]} up to {@code first[node + 1]}. */
    final int[] first;

    final int[] steps;

    /** Where each step leads. Most steps are ruled out by that alone, which spares a look at their arc. */
    final int[] heads;

    ResidualSteps(FlowNetwork network, IntPredicate wanted) {
        first = new int[network.nodes + 1];
        BitSet arcs = new BitSet(network.arcs);
        for (int arc = 0; arc < network.arcs; arc++) {
            if (network.low[arc] < network.high[arc] && wanted.test(arc)) {
                arcs.set(arc);
                first[network.from[arc] + 1]++;
                first[network.to[arc] + 1]++;
            }
        }
        for (int node = 0; node < network.nodes; node++) {
            first[node + 1] += first[node];
        }
        steps = new int[first[network.nodes]];
        heads = new int[steps.length];
        int[] next = first.clone();
        for (int arc = arcs.nextSetBit(0); arc >= 0; arc = arcs.nextSetBit(arc + 1)) {
            int tail = network.from[arc];
            int head = network.to[arc];
            heads[next[tail]] = head;
            steps[next[tail]++] = arc;
            heads[next[head]] = tail;
            steps[next[head]++] = ~arc;
        }
    }
}
