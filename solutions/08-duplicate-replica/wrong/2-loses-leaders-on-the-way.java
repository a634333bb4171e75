// Mistake: Moves every partition to [1, 2, 3] first, and repairs the lists afterwards.
// Feedback: all the time, but for a while
package org.partitionlab.exercises.duplicate;

import java.util.ArrayList;
import java.util.List;
import org.partitionlab.course.Lab;

final class Answers {

    static void raiseLedger(Lab lab) throws Exception {
        execute(lab, plan("ledger", "0=1,2,3", "1=1,2,3", "2=1,2,3", "3=1,2,3"), "");
        lab.awaitReassignments();
        execute(lab, plan("ledger", "0=3,1,2", "2=4,1,2", "3=2,1,3"), "");
        lab.awaitReassignments();
        lab.run("kafka-leader-election.sh --election-type preferred --all-topic-partitions");
    }

    static void execute(Lab lab, String plan, String options) {
        lab.writeFile("plan.json", plan);
        lab.run("kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json" + options);
    }

    static String plan(String topic, String... entries) {
        List<String> parts = new ArrayList<>();
        for (String entry : entries) {
            String[] two = entry.split("=");
            parts.add("{\"topic\": \"" + topic + "\", \"partition\": " + two[0] + ", \"replicas\": [" + two[1] + "]}");
        }
        return "{\"version\": 1, \"partitions\": [" + String.join(", ", parts) + "]}";
    }
}
