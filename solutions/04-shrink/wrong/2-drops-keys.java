// Mistake: Copies the values alone.
// Feedback: have no key
package org.partitionlab.exercises.shrink;

import org.partitionlab.course.Lab;

final class Answers {

    static void migrateClicks(Lab lab) throws Exception {
        lab.run("kafka-topics.sh --create --topic clicks-v2 --partitions 2");
        for (var message : lab.consume("clicks")) {
            lab.produce("clicks-v2", null, message.value());
        }
    }
}
