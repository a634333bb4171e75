package org.partitionlab.planner.internal.live;

/**
 * How far one topic's moves have got.
 *
 * @param topic its name
 * @param partitions how many of its partitions the plan changes
 * @param open how many of those are not done
 * @param bytes how much there is to copy in all
 * @param bytesLeft how much of that the new replicas still lack
 */
public record MoveProgress(String topic, int partitions, int open, long bytes, long bytesLeft) {

    /** From 0 to 1, which it reaches only when every move is done. */
    public double share() {
        double share = bytes > 0 ? 1 - (double) bytesLeft / bytes : 1 - (double) open / partitions;
        return open == 0 ? 1 : Math.max(0, Math.min(0.99, share));
    }
}
