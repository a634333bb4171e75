// Route: Moves three other replicas, one after another, through the Admin API.
package org.partitionlab.exercises.rebalance;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.admin.NewPartitionReassignment;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.course.Lab;

final class Answers {

    static void balanceShipments(Lab lab) throws Exception {
        move(lab, "shipments", 3, 4, 3);
        lab.awaitReassignments();
        move(lab, "shipments", 4, 4, 1);
        lab.awaitReassignments();
        move(lab, "shipments", 5, 4, 2);
    }

    private static void move(Lab lab, String topic, int partition, Integer... replicas) {
        lab.admin()
                .alterPartitionReassignments(Map.of(
                        new TopicPartition(topic, partition),
                        Optional.of(new NewPartitionReassignment(List.of(replicas)))));
    }
}
