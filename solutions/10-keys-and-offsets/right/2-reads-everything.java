// Route: Reads the whole topic, and picks the record out.
package org.partitionlab.exercises.keys;

import org.partitionlab.course.Lab;

final class Answers {

    static String readOne(Lab lab, int partition, long offset) throws Exception {
        return lab.consume("trucks_gps").stream()
                .filter(message -> message.partition() == partition && message.offset() == offset)
                .findFirst()
                .orElseThrow()
                .value();
    }
}
