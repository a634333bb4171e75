package org.partitionlab.planner.internal.solve;

import org.partitionlab.support.internal.HeapAdvice;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.Phrases;

/**
 * How large a placement is, and the memory that it takes. The figures were measured; the manual has them.
 *
 * @param partitions how many are planned
 * @param topics how many are planned
 * @param brokers how many may get replicas
 * @param groups the racks, or other groups of brokers, summed over the partitions
 */
record PlanSize(int partitions, int topics, int brokers, long groups) {
    private static final long MOST_ARCS = 45_000_000;

    /** The network and two indexes of it. No plan has been seen to do with less. */
    private static final int LEAST_BYTES_FOR_AN_ARC = 64;

    long arcs() {
        return (partitions + topics + 1L) * brokers + groups;
    }

    /** With room for the state, and for the part of the heap that the collector keeps free. */
    long bytesThatSuffice() {
        return 100 * arcs() + 1500L * (partitions + topics) + 50_000_000;
    }

    /** Refuses at once what would otherwise end, much later, with no memory left. */
    void requireFits(long heap) {
        String tooMany = partitions + " partitions on " + brokers + " brokers are too many to plan at once";
        if (arcs() > MOST_ARCS) {
            throw new LabException(tooMany + ". Plan some topics at a time, with --topic.");
        }
        if (arcs() * LEAST_BYTES_FOR_AN_ARC > heap) {
            throw new LabException(tooMany + " in Java's " + Phrases.bytes(heap) + " of memory. "
                    + HeapAdvice.forAtLeast(bytesThatSuffice()) + "\nOr plan some topics at a time, with --topic.");
        }
    }
}
