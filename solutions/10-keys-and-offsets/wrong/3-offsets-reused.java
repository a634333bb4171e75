// Mistake: Counts only the records that are left.
// Feedback: Does a deletion free any offset?
package org.partitionlab.exercises.keys;

final class Answers {

    static long nextOffset(int written, int deleted) {
        return written - deleted;
    }
}
