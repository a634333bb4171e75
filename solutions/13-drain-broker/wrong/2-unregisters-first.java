// Mistake: Unregisters broker 4 first, and stops it afterwards.
// Feedback: while it was still running
package org.partitionlab.exercises.drain;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.NewPartitionReassignment;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.course.Lab;

final class Answers {

    static void drainBroker4(Lab lab) throws Exception {
        Map<TopicPartition, Optional<NewPartitionReassignment>> moves = new HashMap<>();
        for (var partition : lab.layout().partitions()) {
            List<Integer> replicas = new ArrayList<>(partition.replicas());
            if (replicas.remove(Integer.valueOf(4))) {
                replicas.add(Stream.of(3, 2, 1)
                        .filter(id -> !replicas.contains(id))
                        .findFirst()
                        .orElseThrow());
                moves.put(
                        new TopicPartition(partition.topic(), partition.number()),
                        Optional.of(new NewPartitionReassignment(replicas)));
            }
        }
        lab.admin().alterPartitionReassignments(moves);
    }

    static void retireBroker4(Lab lab) throws Exception {
        lab.admin().unregisterBroker(4);
        lab.stopBroker(4);
    }
}
