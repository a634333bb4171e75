// Mistake: Reassigns an existing partition.
// Feedback: without moving anything
package org.partitionlab.exercises.addbroker;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.admin.NewPartitionReassignment;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.course.Lab;

final class Answers {

    static void putLoadOnBroker4(Lab lab, String topic) throws Exception {
        var move = new NewPartitionReassignment(List.of(4));
        lab.admin()
                .alterPartitionReassignments(Map.of(new TopicPartition(topic, 0), Optional.of(move)))
                .all()
                .get();
    }
}
