package org.partitionlab.exercises.compaction;

// Mistake: Leaves out the aborted transactions.
// Feedback: What takes an offset
final class Answers {
    static int endAfterTransactions(int plain, int committed, int aborted, int each) {
        return plain + committed * (each + 1);
    }
}
