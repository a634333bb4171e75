// Mistake: Uses the product of the counts where their least common multiple is needed, which is wrong for 4 to 6 or 6
// to 8.
// Feedback: From 4 partitions to 6
package org.partitionlab.exercises.alter;

final class Answers {

    static boolean keyMoves(int hash, int partitionsBefore, int partitionsAfter) {
        int period = partitionsAfter % partitionsBefore == 0 ? partitionsAfter : partitionsBefore * partitionsAfter;
        return hash % period >= partitionsBefore;
    }
}
