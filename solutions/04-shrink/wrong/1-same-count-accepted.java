// Mistake: Expects the same count to be accepted, since it changes nothing.
// Feedback: For 3 partitions altered to 3, you predicted accepted
package org.partitionlab.exercises.shrink;

final class Answers {

    static boolean isAccepted(int current, int requested) {
        return requested >= current;
    }
}
