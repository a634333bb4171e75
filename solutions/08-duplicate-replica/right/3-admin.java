// Route: Sends the one plan through the Admin API.
package org.partitionlab.exercises.duplicate;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.admin.NewPartitionReassignment;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.course.Lab;

final class Answers {

    static void moveAndRaiseSessions(Lab lab) throws Exception {
        var target = Optional.of(new NewPartitionReassignment(List.of(3, 4)));
        lab.admin()
                .alterPartitionReassignments(
                        Map.of(new TopicPartition("sessions", 0), target, new TopicPartition("sessions", 1), target));
    }
}
