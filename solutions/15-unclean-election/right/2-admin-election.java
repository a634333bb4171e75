package org.partitionlab.exercises.unclean;

import java.util.Set;
import org.apache.kafka.common.ElectionType;
import org.apache.kafka.common.TopicPartition;
// Route: Elects with the Admin API, and counts the records.
import org.partitionlab.course.Lab;

final class Answers {
    static long restoreClicks(Lab lab, long lastAcknowledged) throws Exception {
        lab.admin()
                .electLeaders(ElectionType.UNCLEAN, Set.of(new TopicPartition("clicks", 0)))
                .all()
                .get();
        return lastAcknowledged + 1 - lab.consume("clicks").size();
    }
}
