// Route: Reorders through the Admin API, and runs a preferred election for every partition.
package org.partitionlab.exercises.single;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.admin.NewPartitionReassignment;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.course.Lab;

final class Answers {

    static void changeQuotesLeader(Lab lab) throws Exception {
        move(lab, "quotes", 1, 1, 3, 2);
        lab.run("kafka-leader-election.sh --election-type preferred --all-topic-partitions");
    }

    private static void move(Lab lab, String topic, int partition, Integer... replicas) {
        lab.admin()
                .alterPartitionReassignments(Map.of(
                        new TopicPartition(topic, partition),
                        Optional.of(new NewPartitionReassignment(List.of(replicas)))));
    }
}
