// Mistake: Drops the old replica first, and adds the new one with a second plan.
// Feedback: at one point only [3]
package org.partitionlab.exercises.single;

import java.util.ArrayList;
import java.util.List;
import org.partitionlab.course.Lab;

final class Answers {

    static void moveTicketsReplica(Lab lab) throws Exception {
        execute(lab, plan("tickets", "2=3"), "");
        lab.awaitReassignments();
        execute(lab, plan("tickets", "2=3,4"), "");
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
