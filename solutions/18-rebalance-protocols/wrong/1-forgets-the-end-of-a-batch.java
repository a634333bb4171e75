package org.partitionlab.exercises.protocols;

// Mistake: Takes a batch for committed as soon as its last record is handled.
// Feedback: you predicted
final class Answers {
    static int lostInCrash(int batch, int handled, boolean commitsFirst) {
        return commitsFirst ? batch - handled % batch : 0;
    }

    static int doubledInCrash(int batch, int handled, boolean commitsFirst) {
        return commitsFirst ? 0 : handled % batch;
    }
}
