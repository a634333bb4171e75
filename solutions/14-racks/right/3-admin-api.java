package org.partitionlab.exercises.racks;

import java.util.Map;
import java.util.Optional;
import org.apache.kafka.common.TopicPartition;
// Route: Cancels with the Admin API, and removes the throttle with --verify.
import org.partitionlab.course.Lab;

final class Answers {
    static void cancelMove(Lab lab) throws Exception {
        lab.admin().alterPartitionReassignments(Map.of(new TopicPartition("ledger", 0), Optional.empty()));
        lab.writeFile("plan.json", """
                {"version": 1, "partitions": [{"topic": "ledger", "partition": 0, "replicas": [1, 2]}]}
                """);
        lab.run("kafka-reassign-partitions.sh --verify --reassignment-json-file plan.json");
    }
}
