package org.partitionlab.planner.internal.solve;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Moves a {@link FlowNetwork}'s surpluses to its shortages at the least cost: Dijkstra's algorithm sets the potentials,
 * and Dinic's moves all the units that they set free.
 */
final class FlowRouter {
    private static final int UNREACHED = Integer.MAX_VALUE;

    private final FlowNetwork network;
    private final ResidualSteps open;
    private final int[] distance;
    private final int[] next;
    private final int[] work;

    /** Arcs that earlier goals have fixed are left out. */
    FlowRouter(FlowNetwork network) {
        this.network = network;
        open = new ResidualSteps(network, arc -> true);
        distance = new int[network.nodes];
        next = new int[network.nodes];
        work = new int[network.nodes];
    }

    /** Says whether there is a feasible flow. */
    boolean settle() {
        while (unsettled()) {
            ResidualSteps free = new ResidualSteps(network, arc -> network.least(arc) < network.most(arc));
            while (layer(free)) {
                System.arraycopy(free.first, 0, next, 0, next.length);
                for (int node = 0; node < network.nodes; node++) {
                    drain(free, node);
                }
            }
            if (unsettled() && !raisePotentials()) {
                return false;
            }
        }
        return true;
    }

    private boolean unsettled() {
        return Arrays.stream(network.surplus).anyMatch(units -> units != 0);
    }

    /** Numbers the nodes by how many free steps they are from a shortage. Says whether any surplus is among them. */
    private boolean layer(ResidualSteps free) {
        int end = 0;
        for (int node = 0; node < network.nodes; node++) {
            distance[node] = network.surplus[node] < 0 ? 0 : UNREACHED;
            if (distance[node] == 0) {
                work[end++] = node;
            }
        }
        long waiting = Arrays.stream(network.surplus).filter(units -> units > 0).count();
        boolean found = false;
        for (int at = 0; at < end && waiting > 0; at++) {
            int node = work[at];
            for (int i = free.first[node]; i < free.first[node + 1]; i++) {
                int other = free.heads[i];
                if (distance[other] == UNREACHED && room(~free.steps[i]) > 0) {
                    distance[other] = distance[node] + 1;
                    work[end++] = other;
                    found |= network.surplus[other] > 0;
                    waiting -= network.surplus[other] > 0 ? 1 : 0;
                }
            }
        }
        return found;
    }

    /** Sends one node's surplus down the layers, until it is gone or the ways are full. */
    private void drain(ResidualSteps free, int source) {
        int depth = 0;
        int node = source;
        while (network.surplus[source] > 0 && distance[source] != UNREACHED) {
            if (network.surplus[node] < 0) {
                int units = Math.min(network.surplus[source], -network.surplus[node]);
                for (int i = 0; i < depth; i++) {
                    units = Math.min(units, room(work[i]));
                }
                for (int i = 0; i < depth; i++) {
                    network.push(work[i] < 0 ? ~work[i] : work[i], work[i] < 0 ? -units : units);
                }
                depth = 0;
                node = source;
            } else if (next[node] == free.first[node + 1] || distance[node] == 0) {
                distance[node] = UNREACHED;
                node = depth == 0 ? source : head(~work[--depth]);
            } else {
                int step = free.steps[next[node]];
                if (distance[free.heads[next[node]]] == distance[node] - 1 && room(step) > 0) {
                    work[depth++] = step;
                    node = head(step);
                } else {
                    next[node]++;
                }
            }
        }
    }

    /** Says whether any shortage can be reached at all. */
    private boolean raisePotentials() {
        // Distances are few and small, so a list for each serves as the priority queue.
        TreeMap<Integer, IntStream.Builder> queue = new TreeMap<>();
        for (int node = 0; node < network.nodes; node++) {
            distance[node] = UNREACHED;
            if (network.surplus[node] > 0) {
                reach(queue, node, 0);
            }
        }
        int farthest = 0;
        boolean shortageReached = false;
        while (!queue.isEmpty()) {
            var nearest = requireNonNull(queue.pollFirstEntry());
            farthest = nearest.getKey();
            for (int node : nearest.getValue().build().toArray()) {
                if (distance[node] == farthest) {
                    shortageReached |= network.surplus[node] < 0;
                    relax(queue, node);
                }
            }
        }

        for (int node = 0; node < network.nodes; node++) {
            network.potential[node] += Math.min(distance[node], farthest);
        }
        return shortageReached;
    }

    private void relax(Map<Integer, IntStream.Builder> queue, int node) {
        for (int i = open.first[node]; i < open.first[node + 1]; i++) {
            if (distance[open.heads[i]] <= distance[node]) {
                continue;
            }
            int step = open.steps[i];
            int arc = step < 0 ? ~step : step;
            int units = network.flow[arc];
            if (step < 0 ? units > network.low[arc] : units < network.high[arc]) {
                int length = step < 0 ? -network.reducedCost(arc, units - 1) : network.reducedCost(arc, units);
                reach(queue, head(step), distance[node] + length);
            }
        }
    }

    private void reach(Map<Integer, IntStream.Builder> queue, int node, int at) {
        if (at < distance[node]) {
            distance[node] = at;
            queue.computeIfAbsent(at, unused -> IntStream.builder()).add(node);
        }
    }

    private int head(int step) {
        return step < 0 ? network.from[~step] : network.to[step];
    }

    /** How many units may take this step at no cost. */
    private int room(int step) {
        return step < 0 ? network.flow[~step] - network.least(~step) : network.most(step) - network.flow[step];
    }
}
