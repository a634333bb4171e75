// Route: Adds the new replica first, and drops the old one with a second plan.
package org.partitionlab.exercises.single;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.admin.NewPartitionReassignment;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.course.Lab;

final class Answers {

    static void moveTicketsReplica(Lab lab) throws Exception {
        move(lab, "tickets", 2, 3, 1, 4);
        lab.awaitReassignments();
        move(lab, "tickets", 2, 3, 4);
    }

    private static void move(Lab lab, String topic, int partition, Integer... replicas) {
        lab.admin()
                .alterPartitionReassignments(Map.of(
                        new TopicPartition(topic, partition),
                        Optional.of(new NewPartitionReassignment(List.of(replicas)))));
    }
}
