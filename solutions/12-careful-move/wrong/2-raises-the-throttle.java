// Mistake: Starts under the throttle, and at once raises it tenfold.
// Feedback: a throttle of 50000000
package org.partitionlab.exercises.careful;

import java.util.ArrayList;
import java.util.List;
import org.partitionlab.course.Lab;

final class Answers {

    static void moveLogs(Lab lab) throws Exception {
        execute(lab, plan("logs", "0=4"), " --throttle 5000000");
        execute(lab, plan("logs", "0=4"), " --additional --throttle 50000000");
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
