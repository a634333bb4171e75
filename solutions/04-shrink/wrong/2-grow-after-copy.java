// Mistake: Copies into one partition, and grows the new topic afterwards.
// Feedback: final count before you copy
package org.partitionlab.exercises.shrink;

import org.partitionlab.course.Lab;

final class Answers {

    static void migrateClicks(Lab lab) throws Exception {
        for (var m : lab.consume("clicks")) {
            lab.produce("clicks-v2", m.key(), m.value());
        }
        lab.run("kafka-topics.sh --alter --topic clicks-v2 --partitions 2");
    }
}
