// Mistake: Copies the records in reverse.
// Feedback: were in the order
package org.partitionlab.exercises.shrink;

import org.partitionlab.course.Lab;

final class Answers {

    static void migrateClicks(Lab lab) throws Exception {
        lab.run("kafka-topics.sh --create --topic clicks-v2 --partitions 2");
        var messages = lab.consume("clicks");
        for (int i = messages.size() - 1; i >= 0; i--) {
            lab.produce("clicks-v2", messages.get(i).key(), messages.get(i).value());
        }
    }
}
