// Mistake: Unregisters the broker while it is still running.
// Feedback: while it was still running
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
            if (replicas.contains(4)) {
                // Starting at another broker each time shares the copies out.
                int newcomer = plan.size() % 3 + 1;
                while (replicas.contains(newcomer)) {
                    newcomer = newcomer % 3 + 1;
                }
                replicas.set(replicas.indexOf(4), newcomer);
                plan.put(
                        new TopicPartition(partition.topic(), partition.number()),
                        Optional.of(new NewPartitionReassignment(replicas)));
            }
        }
        lab.admin().alterPartitionReassignments(plan).all().get();
        lab.awaitReassignments();
    }

    static void retireBroker4(Lab lab) throws Exception {
        lab.run("kafka-cluster.sh unregister --id 4");
    }
}
