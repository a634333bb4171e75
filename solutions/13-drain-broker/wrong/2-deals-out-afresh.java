// Mistake: Gives every partition a new list, as --generate does.
// Feedback: one for each replica
// Varies: the brokers of __consumer_offsets
package org.partitionlab.exercises.drain;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.admin.NewPartitionReassignment;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.course.Lab;

final class Answers {

    static void drainBroker4(Lab lab) throws Exception {
        Map<TopicPartition, Optional<NewPartitionReassignment>> plan = new HashMap<>();
        for (var partition : lab.layout().partitions()) {
            List<Integer> replicas = new ArrayList<>(partition.replicas());
            replicas = List.of(1, 2, 3).subList(0, replicas.size());
            plan.put(
                    new TopicPartition(partition.topic(), partition.number()),
                    Optional.of(new NewPartitionReassignment(replicas)));
        }
        lab.admin().alterPartitionReassignments(plan).all().get();
        lab.awaitReassignments();
    }
}
