package org.partitionlab.exercises.disks;

import java.util.ArrayList;
import java.util.List;
import org.partitionlab.course.Lab;
import org.partitionlab.layout.Partition;
// Mistake: Writes any for each replica, and expects Kafka to choose.
// Feedback: The disk still holds replicas

final class Answers {
    static void emptyDisk(Lab lab, String from, String to) throws Exception {
        List<String> entries = new ArrayList<>();
        for (Partition partition : lab.layout().partitions("photos")) {
            List<String> dirs =
                    partition.replicas().stream().map(id -> "\"any\"").toList();
            entries.add("{\"topic\": \"photos\", \"partition\": %d, \"replicas\": %s, \"log_dirs\": %s}"
                    .formatted(partition.number(), partition.replicas(), dirs));
        }
        plan(lab, entries);
        lab.run("kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json");
    }

    /** Writes plan.json, with these entries for its partitions. */
    private static void plan(Lab lab, List<String> entries) {
        lab.writeFile("plan.json", "{\"version\": 1, \"partitions\": [\n" + String.join(",\n", entries) + "\n]}\n");
    }
}
