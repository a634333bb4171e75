package org.partitionlab.exercises.racks;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.admin.NewPartitionReassignment;
import org.apache.kafka.common.TopicPartition;
// Route: Replaces the first replica, with the Admin API.
import org.partitionlab.course.Lab;
import org.partitionlab.layout.Partition;

final class Answers {
    static void spreadOverRacks(Lab lab) throws Exception {
        Map<Integer, String> racks = new HashMap<>();
        lab.layout().brokers().forEach(broker -> racks.put(broker.id(), broker.rack()));
        for (Partition partition : lab.layout().partitions("payments")) {
            int kept = partition.replicas().get(1);
            if (racks.get(kept).equals(racks.get(partition.preferredLeader()))) {
                int elsewhere = racks.keySet().stream()
                        .filter(id -> !racks.get(id).equals(racks.get(kept)))
                        .findFirst()
                        .orElseThrow();
                lab.admin()
                        .alterPartitionReassignments(Map.of(
                                new TopicPartition("payments", partition.number()),
                                Optional.of(new NewPartitionReassignment(List.of(elsewhere, kept)))));
            }
        }
    }
}
