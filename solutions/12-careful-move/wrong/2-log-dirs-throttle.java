// Mistake: Uses the throttle for moves between one broker's disks.
// Feedback: between the disks of one broker
package org.partitionlab.exercises.careful;

import java.util.ArrayList;
import java.util.List;
import org.partitionlab.course.Lab;

final class Answers {

    static void moveLogs(Lab lab) throws Exception {
        execute(lab, plan("logs", "0=4"), " --replica-alter-log-dirs-throttle 5000000");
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
