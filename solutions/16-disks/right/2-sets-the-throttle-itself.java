package org.partitionlab.exercises.disks;

import java.util.List;
// Route: Sets and removes the limit with kafka-configs.sh.
import org.partitionlab.course.Lab;

final class Answers {
    static void moveVideo(Lab lab, String to) throws Exception {
        String key = "replica.alter.log.dirs.io.max.bytes.per.second";
        lab.run("kafka-configs.sh --alter --broker 2 --add-config " + key + "=4000000");
        plan(
                lab,
                List.of("{\"topic\": \"video\", \"partition\": 0, \"replicas\": [2], \"log_dirs\": [\"" + to + "\"]}"));
        lab.run("kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json");
        lab.awaitReassignments();
        lab.run("kafka-configs.sh --alter --broker 2 --delete-config " + key);
    }

    /** Writes plan.json, with these entries for its partitions. */
    private static void plan(Lab lab, List<String> entries) {
        lab.writeFile("plan.json", "{\"version\": 1, \"partitions\": [\n" + String.join(",\n", entries) + "\n]}\n");
    }
}
