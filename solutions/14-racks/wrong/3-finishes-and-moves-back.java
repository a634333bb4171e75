package org.partitionlab.exercises.racks;

import java.util.List;
// Mistake: Lets the move finish, and then moves back.
// Feedback: It should be at most 10
import org.partitionlab.course.Lab;

final class Answers {
    static void cancelMove(Lab lab) throws Exception {
        plan(lab, List.of("{\"topic\": \"ledger\", \"partition\": 0, \"replicas\": [1, 3]}"));
        lab.run("kafka-reassign-partitions.sh --execute --additional --throttle 100000000"
                + " --reassignment-json-file plan.json");
        lab.awaitReassignments();
        plan(lab, List.of("{\"topic\": \"ledger\", \"partition\": 0, \"replicas\": [1, 2]}"));
        lab.run("kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json");
        lab.awaitReassignments();
        lab.run("kafka-reassign-partitions.sh --verify --reassignment-json-file plan.json");
    }

    /** Writes plan.json, with these entries for its partitions. */
    private static void plan(Lab lab, List<String> entries) {
        lab.writeFile("plan.json", "{\"version\": 1, \"partitions\": [\n" + String.join(",\n", entries) + "\n]}\n");
    }
}
