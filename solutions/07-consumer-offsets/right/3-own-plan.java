// Route: Works the lists out itself, watches the layout until the moves are complete, and elects through the Admin API.
package org.partitionlab.exercises.offsets;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.admin.NewPartitionReassignment;
import org.apache.kafka.common.ElectionType;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.course.Lab;

final class Answers {

    static void closeTheGap(Lab lab) throws Exception {
        Map<TopicPartition, Optional<NewPartitionReassignment>> moves = new HashMap<>();
        for (int number = 0; number < 50; number++) {
            int first = number == 49 ? 2 : number % 4;
            List<Integer> replicas = List.of(first + 1, (first + 1) % 4 + 1, (first + 2) % 4 + 1);
            moves.put(
                    new TopicPartition("__consumer_offsets", number),
                    Optional.of(new NewPartitionReassignment(replicas)));
        }
        lab.admin().alterPartitionReassignments(moves);
        while (lab.layout().partitions().stream().anyMatch(partition -> partition.moving())) {
            Thread.yield();
        }
        lab.admin().electLeaders(ElectionType.PREFERRED, moves.keySet());
    }
}
