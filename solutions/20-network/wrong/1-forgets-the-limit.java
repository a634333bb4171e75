package org.partitionlab.exercises.network;

// Mistake: Lets the producer retry for ever.
// Feedback: you predicted
final class Answers {
    static int copiesAfterLostReplies(boolean idempotent, int retries, int lostReplies) {
        return idempotent ? 1 : 1 + lostReplies;
    }
}
