// Mistake: Moves first, and raises the factor afterwards.
// Feedback: it took 2 plans
package org.partitionlab.exercises.duplicate;

import org.partitionlab.course.Lab;

final class Answers {

    static void moveAndRaiseSessions(Lab lab) throws Exception {
        lab.writeFile("plan.json", """
                {"version": 1, "partitions": [
                  {"topic": "sessions", "partition": 0, "replicas": [2]},
                  {"topic": "sessions", "partition": 1, "replicas": [4]}
                ]}
                """);
        lab.run("kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json");
        lab.awaitReassignments();
        lab.writeFile("plan.json", """
                {"version": 1, "partitions": [
                  {"topic": "sessions", "partition": 0, "replicas": [2, 3]},
                  {"topic": "sessions", "partition": 1, "replicas": [4, 2]}
                ]}
                """);
        lab.run("kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json");
    }
}
