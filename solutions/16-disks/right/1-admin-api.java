package org.partitionlab.exercises.disks;

import java.util.List;
import java.util.Map;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.TopicPartitionReplica;
// Route: Moves only what is on that disk, with the Admin API.
import org.partitionlab.course.Lab;

final class Answers {
    static void emptyDisk(Lab lab, String from, String to) throws Exception {
        var disk = lab.admin()
                .describeLogDirs(List.of(2))
                .allDescriptions()
                .get()
                .get(2)
                .get(from);
        for (TopicPartition replica : disk.replicaInfos().keySet()) {
            lab.admin()
                    .alterReplicaLogDirs(Map.of(new TopicPartitionReplica(replica.topic(), replica.partition(), 2), to))
                    .all()
                    .get();
        }
    }
}
