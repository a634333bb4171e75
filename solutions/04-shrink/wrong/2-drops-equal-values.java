// Mistake: Reads "once" as "no equal values" and skips a click whose value it has seen before.
// Feedback: was lost
package org.partitionlab.exercises.shrink;

import java.util.HashSet;
import java.util.Set;
import org.partitionlab.course.Lab;
import org.partitionlab.course.Message;

final class Answers {

    static void migrateClicks(Lab lab) throws Exception {
        lab.run("kafka-topics.sh --create --topic clicks-v2 --partitions 2");
        Set<String> seen = new HashSet<>();
        for (Message m : lab.consume("clicks")) {
            if (seen.add(m.value())) {
                lab.produce("clicks-v2", m.key(), m.value());
            }
        }
    }
}
