// Mistake: Copies only the partitions that the new topic also has.
// Feedback: was lost
package org.partitionlab.exercises.shrink;

import org.partitionlab.course.Lab;

final class Answers {

    static void migrateClicks(Lab lab) throws Exception {
        lab.run("kafka-topics.sh --create --topic clicks-v2 --partitions 2");
        for (var message : lab.consume("clicks")) {
            if (message.partition() < 2) {
                lab.produce("clicks-v2", message.key(), message.value());
            }
        }
    }
}
