// Mistake: Gives broker 4 its replicas, but never the first place.
// Feedback: Broker 4 is only a follower
package org.partitionlab.exercises.offsets;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.admin.NewPartitionReassignment;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.course.Lab;

final class Answers {

    static void closeTheGap(Lab lab) throws Exception {
        List<List<Integer>> lists = List.of(List.of(1, 2, 3), List.of(2, 3, 4), List.of(3, 1, 4), List.of(1, 2, 4));
        Map<TopicPartition, Optional<NewPartitionReassignment>> plan = new HashMap<>();
        for (int p = 0; p < 50; p++) {
            plan.put(
                    new TopicPartition("__consumer_offsets", p),
                    Optional.of(new NewPartitionReassignment(lists.get(p % 4))));
        }
        lab.admin().alterPartitionReassignments(plan).all().get();
        lab.awaitReassignments();
        lab.run("kafka-leader-election.sh --election-type preferred --all-topic-partitions");
    }
}
