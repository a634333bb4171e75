// Route: Adds the second replicas, and then the third.
package org.partitionlab.exercises.duplicate;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.NewPartitionReassignment;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.course.Lab;

final class Answers {

    static void raiseLedger(Lab lab) throws Exception {
        for (int factor = 2; factor <= 3; factor++) {
            for (var partition : lab.layout().partitions("ledger")) {
                int leader = partition.leader();
                move(
                        lab,
                        "ledger",
                        partition.number(),
                        IntStream.range(0, factor)
                                .mapToObj(at -> (leader + at - 1) % 4 + 1)
                                .toArray(Integer[]::new));
            }
            lab.awaitReassignments();
        }
    }

    private static void move(Lab lab, String topic, int partition, Integer... replicas) {
        lab.admin()
                .alterPartitionReassignments(Map.of(
                        new TopicPartition(topic, partition),
                        Optional.of(new NewPartitionReassignment(List.of(replicas)))));
    }
}
