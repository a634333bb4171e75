// Mistake: Makes the remainder positive with floorMod.
// Feedback: hashCode() is -
package org.partitionlab.exercises.offsets;

final class Answers {

    static int partitionOf(String group) {
        return Math.floorMod(group.hashCode(), 50);
    }
}
