// Mistake: Adds a replica, and leaves the old one.
// Feedback: still on broker 1
package org.partitionlab.exercises.duplicate;

import org.partitionlab.course.Lab;

final class Answers {

    static void moveAndRaiseSessions(Lab lab) throws Exception {
        lab.writeFile("plan.json", """
                {"version": 1, "partitions": [
                  {"topic": "sessions", "partition": 0, "replicas": [1, 2]},
                  {"topic": "sessions", "partition": 1, "replicas": [1, 3]}
                ]}
                """);
        lab.run("kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json");
    }
}
