// Mistake: Cuts the name after its first digit, so truck-1 and truck-10 to truck-19 share one key and one partition
// gets over half the fleet.
// Feedback: One partition gets
package org.partitionlab.exercises.keys;

final class Answers {

    static String keyFor(String truck, String city, int reportNumber) {
        return truck.substring(0, 7);
    }
}
