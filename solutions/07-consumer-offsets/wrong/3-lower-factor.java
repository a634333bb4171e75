// Mistake: Gives each partition a single broker.
// Feedback: must keep 3 replicas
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
        Map<TopicPartition, Optional<NewPartitionReassignment>> plan = new HashMap<>();
        for (int p = 0; p < 50; p++) {
            plan.put(
                    new TopicPartition("__consumer_offsets", p),
                    Optional.of(new NewPartitionReassignment(List.of(p % 4 + 1))));
        }
        lab.admin().alterPartitionReassignments(plan).all().get();
    }
}
