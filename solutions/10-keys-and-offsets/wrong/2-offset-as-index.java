// Mistake: Takes the offset for a place in the partition's remaining records.
// Feedback: deleted records keep theirs
package org.partitionlab.exercises.keys;

import org.partitionlab.course.Lab;

final class Answers {

    static String readOne(Lab lab, int partition, long offset) throws Exception {
        return lab.consume("trucks_gps").stream()
                .filter(message -> message.partition() == partition)
                .toList()
                .get((int) offset)
                .value();
    }
}
