// Mistake: Counts only the records that are left.
// Feedback: After a deletion, is any offset used again?
package org.partitionlab.exercises.keys;

final class Answers {

    static long nextOffset(int written, int deleted) {
        return written - deleted;
    }
}
