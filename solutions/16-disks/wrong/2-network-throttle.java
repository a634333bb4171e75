package org.partitionlab.exercises.disks;

import java.util.List;
// Mistake: Uses the throttle for moves between brokers.
// Feedback: with no throttle
import org.partitionlab.course.Lab;

final class Answers {
    static void moveVideo(Lab lab, String to) throws Exception {
        plan(
                lab,
                List.of("{\"topic\": \"video\", \"partition\": 0, \"replicas\": [2], \"log_dirs\": [\"" + to + "\"]}"));
        lab.run("kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json --throttle 5000000");
        lab.awaitReassignments();
        lab.run("kafka-reassign-partitions.sh --verify --reassignment-json-file plan.json");
    }

    /** Writes plan.json, with these entries for its partitions. */
    private static void plan(Lab lab, List<String> entries) {
        lab.writeFile("plan.json", "{\"version\": 1, \"partitions\": [\n" + String.join(",\n", entries) + "\n]}\n");
    }
}
