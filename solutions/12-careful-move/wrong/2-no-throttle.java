// Mistake: Leaves the throttle out.
// Feedback: but with no throttle
package org.partitionlab.exercises.careful;

import org.partitionlab.course.Lab;

final class Answers {

    static void moveLogs(Lab lab) throws Exception {
        lab.writeFile("plan.json", """
                {"version": 1, "partitions": [
                  {"topic": "logs", "partition": 0, "replicas": [4]}
                ]}
                """);
        lab.run("kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json");
    }
}
