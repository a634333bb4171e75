package org.partitionlab.exercises.disks;

import java.util.ArrayList;
import java.util.List;
import org.partitionlab.course.Lab;
import org.partitionlab.layout.Partition;

/** One way to solve 16-disks. Any answer that has the same effect on the cluster is as good. */
final class Answers {

    /** Task 1: move each replica of "photos" from one disk of broker 2 to its other. Move nothing between brokers. */
    static void emptyDisk(Lab lab, String from, String to) throws Exception {
        // Naming the disk that a replica is already on changes nothing.
        List<String> entries = new ArrayList<>();
        for (Partition partition : lab.layout().partitions("photos")) {
            List<String> dirs = partition.replicas().stream()
                    .map(id -> id == 2 ? "\"" + to + "\"" : "\"any\"")
                    .toList();
            entries.add("{\"topic\": \"photos\", \"partition\": %d, \"replicas\": %s, \"log_dirs\": %s}"
                    .formatted(partition.number(), partition.replicas(), dirs));
        }
        plan(lab, entries);
        lab.run("kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json");
        lab.awaitReassignments();
        lab.run("kafka-reassign-partitions.sh --verify --reassignment-json-file plan.json");
    }

    /**
     * Task 2: move the one partition of "video" to this disk of broker 2, at no more than 5,000,000 bytes a second.
     * Leave no throttle.
     */
    static void moveVideo(Lab lab, String to) throws Exception {
        plan(
                lab,
                List.of("{\"topic\": \"video\", \"partition\": 0, \"replicas\": [2], \"log_dirs\": [\"" + to + "\"]}"));
        lab.run("kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json"
                + " --replica-alter-log-dirs-throttle 5000000");
        lab.awaitReassignments();
        lab.run("kafka-reassign-partitions.sh --verify --reassignment-json-file plan.json");
    }

    /** Writes plan.json, with these entries for its partitions. */
    private static void plan(Lab lab, List<String> entries) {
        lab.writeFile("plan.json", "{\"version\": 1, \"partitions\": [\n" + String.join(",\n", entries) + "\n]}\n");
    }
}
