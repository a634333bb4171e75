// Mistake: Adds a hundredth of the report number to the key, to spread the load.
// Feedback: there is no order across partitions
package org.partitionlab.exercises.keys;

final class Answers {

    static String keyFor(String truck, String city, int reportNumber) {
        return truck + "-" + reportNumber / 100;
    }
}
