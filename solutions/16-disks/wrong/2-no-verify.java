package org.partitionlab.exercises.disks;

import java.util.List;
// Mistake: Does not run --verify.
// Feedback: A throttle is left behind
import org.partitionlab.course.Lab;

final class Answers {
    static void moveVideo(Lab lab, String to) throws Exception {
        plan(
                lab,
                List.of("{\"topic\": \"video\", \"partition\": 0, \"replicas\": [2], \"log_dirs\": [\"" + to + "\"]}"));
        lab.run("kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json"
                + " --replica-alter-log-dirs-throttle 5000000");
    }

    /** Writes plan.json, with these entries for its partitions. */
    private static void plan(Lab lab, List<String> entries) {
        lab.writeFile("plan.json", "{\"version\": 1, \"partitions\": [\n" + String.join(",\n", entries) + "\n]}\n");
    }
}
