package org.partitionlab.exercises.racks;

import java.util.List;
// Route: Replaces the move with one to the old replicas, and verifies that.
import org.partitionlab.course.Lab;

final class Answers {
    static void cancelMove(Lab lab) throws Exception {
        plan(lab, List.of("{\"topic\": \"ledger\", \"partition\": 0, \"replicas\": [1, 2]}"));
        lab.run("kafka-reassign-partitions.sh --execute --additional --reassignment-json-file plan.json");
        lab.awaitReassignments();
        lab.run("kafka-reassign-partitions.sh --verify --reassignment-json-file plan.json");
    }

    /** Writes plan.json, with these entries for its partitions. */
    private static void plan(Lab lab, List<String> entries) {
        lab.writeFile("plan.json", "{\"version\": 1, \"partitions\": [\n" + String.join(",\n", entries) + "\n]}\n");
    }
}
