// Mistake: Assumes that a key moves only if it lands in one of the new partitions.
// Feedback: stays. It was in partition
package org.partitionlab.exercises.alter;

final class Answers {

    static boolean keyMoves(int hash, int partitionsBefore, int partitionsAfter) {
        return hash % partitionsAfter >= partitionsBefore;
    }
}
