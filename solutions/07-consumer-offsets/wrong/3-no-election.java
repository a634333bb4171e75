// Mistake: Reassigns, and expects the leaders to follow.
// Feedback: a preferred election hands those over
// Varies: which broker leads which partition
package org.partitionlab.exercises.offsets;

import java.util.ArrayList;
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
        int[] changed = new int[4];
        for (var partition : lab.layout().partitions("__consumer_offsets")) {
            int leader = partition.leader();
            // Of each broker's partitions, 12 or 13 swap a follower for broker 4, and 4 of those put it first.
            if (changed[leader] < (leader == 1 ? 13 : 12)) {
                List<Integer> replicas = new ArrayList<>(partition.replicas());
                replicas.remove(Integer.valueOf(leader % 3 + 1));
                replicas.add(changed[leader] < 4 ? 0 : 2, 4);
                changed[leader]++;
                plan.put(
                        new TopicPartition("__consumer_offsets", partition.number()),
                        Optional.of(new NewPartitionReassignment(replicas)));
            }
        }
        lab.admin().alterPartitionReassignments(plan).all().get();
    }
}
