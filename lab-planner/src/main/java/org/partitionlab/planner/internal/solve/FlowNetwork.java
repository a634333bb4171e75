package org.partitionlab.planner.internal.solve;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * A flow network that is optimised for one goal after another, each without giving up anything of the earlier ones.
 *
 * <p>Each goal is a min-cost flow, solved by the primal-dual method. Nodes have potentials, and an arc's tension is the
 * difference across it. An arc takes every unit that costs less than its tension and none that costs more; only units
 * that cost exactly that are free to move. That may leave nodes with a surplus or a shortage. {@link FlowRouter} then
 * raises potentials along shortest paths and moves free units in batches, until none is left.
 *
 * <p>The final potentials describe every optimal flow, not only the one found. So a goal ends by narrowing each arc's
 * bounds to its free units, and the next goal works within them. No weights are needed, and so none can overflow.
 *
 * <p>For example, two partitions that may go to brokers 1 and 2 end the first goal with both broker arcs fixed at one
 * unit. The next goal, fewest copies, can still swap the partitions, but can no longer put both on one broker.
 */
final class FlowNetwork {
    /** A cost that stands for the square of the arc's flow. */
    private static final short SQUARE = Short.MAX_VALUE;

    final int nodes;
    final int[] from;
    final int[] to;
    final int[] low;
    final int[] high;
    final int[] flow;
    final int[] surplus;
    final int[] potential;
    int arcs;

    private final short[] cost;

    /** While costs are approximated, they lose so many bits. A square's units are then priced in blocks. */
    private int shift;

    FlowNetwork(int nodes, int mostArcs) {
        this.nodes = nodes;
        from = new int[mostArcs];
        to = new int[mostArcs];
        low = new int[mostArcs];
        high = new int[mostArcs];
        flow = new int[mostArcs];
        cost = new short[mostArcs];
        surplus = new int[nodes];
        potential = new int[nodes];
    }

    /** Units that must get from one node to another. */
    void demand(int source, int sink, int units) {
        surplus[source] += units;
        surplus[sink] -= units;
    }

    /** Returns the arc's number. A first flow near the final one saves time, and need not be feasible. */
    int arc(int tail, int head, int least, int most, int firstFlow) {
        from[arcs] = tail;
        to[arcs] = head;
        low[arcs] = least;
        high[arcs] = most;
        push(arcs, firstFlow);
        return arcs++;
    }

    /**
     * Minimises the sum of squared flows on a range of arcs.
     *
     * @param total for an arc, the fixed sum of the flows in its group
     * @param group how many arcs each group has
     */
    void even(int firstArc, int endArc, IntUnaryOperator total, int group) {
        // Nothing beats flows that are within one of each other. They usually exist, and are much quicker to find.
        int[] lows = Arrays.copyOfRange(low, firstArc, endArc);
        int[] highs = Arrays.copyOfRange(high, firstArc, endArc);
        boolean possible = true;
        for (int arc = firstArc; arc < endArc; arc++) {
            low[arc] = Math.max(low[arc], total.applyAsInt(arc) / group);
            high[arc] = Math.min(high[arc], (total.applyAsInt(arc) + group - 1) / group);
            possible &= low[arc] <= high[arc];
        }
        if (!possible || !solve(arc -> 0)) {
            System.arraycopy(lows, 0, low, firstArc, lows.length);
            System.arraycopy(highs, 0, high, firstArc, highs.length);
            minimiseSquares(firstArc, endArc);
        }
    }

    /** As {@link #even}, for arcs that form no equal groups. */
    void minimiseSquares(int firstArc, int endArc) {
        minimise(arc -> arc >= firstArc && arc < endArc ? SQUARE : 0);
    }

    /**
     * Sends what is still free through the arcs that have the least load from elsewhere. The arcs all enter the
     * sink, so only the order of the loads matters, and their ranks serve as small costs.
     */
    void preferLightest(int firstArc, int[] loads) {
        int[] distinct = Arrays.stream(loads).distinct().sorted().toArray();
        if (distinct.length > 1) {
            minimise(arc -> arc < firstArc || arc >= firstArc + loads.length
                    ? 0
                    : Math.min(SQUARE - 1, Arrays.binarySearch(distinct, loads[arc - firstArc])));
        }
    }

    /** Minimises the sum of these costs: for each arc, a small price for each unit. */
    void minimise(IntUnaryOperator costOfArc) {
        if (!solve(costOfArc)) {
            throw new IllegalStateException("The network has no feasible flow.");
        }
    }

    private boolean solve(IntUnaryOperator costOfArc) {
        int widest = 0;
        for (int arc = 0; arc < arcs; arc++) {
            cost[arc] = (short) costOfArc.applyAsInt(arc);
            widest = Math.max(widest, cost[arc] == SQUARE ? high[arc] : cost[arc]);
            push(arc, Math.max(low[arc], Math.min(high[arc], flow[arc])) - flow[arc]);
        }
        Arrays.fill(potential, 0);
        FlowRouter router = new FlowRouter(this);
        // Pricing coarsely first, then twice as finely each time, keeps the number of rounds logarithmic.
        for (shift = Math.max(0, Integer.SIZE - Integer.numberOfLeadingZeros(widest) - 1); ; shift--) {
            for (int arc = 0; arc < arcs; arc++) {
                push(arc, Math.max(least(arc), Math.min(most(arc), flow[arc])) - flow[arc]);
            }
            if (!router.settle()) {
                return false;
            }
            if (shift == 0) {
                break;
            }
            Arrays.setAll(potential, node -> 2 * potential[node]);
        }
        for (int arc = 0; arc < arcs; arc++) {
            int least = least(arc);
            high[arc] = most(arc);
            low[arc] = least;
        }
        return true;
    }

    void push(int arc, int units) {
        flow[arc] += units;
        surplus[from[arc]] -= units;
        surplus[to[arc]] += units;
    }

    /** The least flow that the arc's tension allows. */
    int least(int arc) {
        int tension = tension(arc);
        return cost[arc] == SQUARE
                ? within(arc, (long) tension << shift)
                : cost[arc] >> shift < tension ? high[arc] : low[arc];
    }

    /** The most flow that the arc's tension allows. */
    int most(int arc) {
        int tension = tension(arc);
        return cost[arc] == SQUARE
                ? within(arc, (tension + 1L) << shift)
                : cost[arc] >> shift > tension ? low[arc] : high[arc];
    }

    /** What the unit after this many costs, less the arc's tension. */
    int reducedCost(int arc, int units) {
        return ((cost[arc] == SQUARE ? units : cost[arc]) >> shift) - tension(arc);
    }

    private int tension(int arc) {
        return potential[to[arc]] - potential[from[arc]];
    }

    private int within(int arc, long units) {
        return (int) Math.max(low[arc], Math.min(high[arc], units));
    }
}
