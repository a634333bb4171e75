package org.partitionlab.exercises.racks;

import java.util.Map;
import java.util.Optional;
import org.apache.kafka.common.TopicPartition;
// Mistake: Cancels with the Admin API, which leaves the throttle.
// Feedback: its throttle is left behind
import org.partitionlab.course.Lab;

final class Answers {
    static void cancelMove(Lab lab) throws Exception {
        lab.admin().alterPartitionReassignments(Map.of(new TopicPartition("ledger", 0), Optional.empty()));
    }
}
