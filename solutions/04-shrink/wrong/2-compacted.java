// Mistake: Makes the new topic compacted, so Kafka will drop all but the last click of each user.
// Feedback: keeps only each key's last record
package org.partitionlab.exercises.shrink;

import org.partitionlab.course.Lab;
import org.partitionlab.course.Message;

final class Answers {

    static void migrateClicks(Lab lab) throws Exception {
        lab.run("kafka-topics.sh --create --topic clicks-v2 --partitions 2 --config cleanup.policy=compact");
        for (Message m : lab.consume("clicks")) {
            lab.produce("clicks-v2", m.key(), m.value());
        }
    }
}
