// Mistake: Keeps order by giving every record the same key.
// Feedback: use only 1 of the 10 partitions
package org.partitionlab.exercises.keys;

final class Answers {

    static String keyFor(String truck, String city, int reportNumber) {
        return "fleet";
    }
}
