// Mistake: Takes partition 2 to be the second one.
// Feedback: partitions are numbered from 0
package org.partitionlab.exercises.single;

import org.partitionlab.course.Lab;

final class Answers {

    static void moveTicketsReplica(Lab lab) throws Exception {
        lab.writeFile("plan.json", """
                {"version": 1, "partitions": [
                  {"topic": "tickets", "partition": 1, "replicas": [2, 4]}
                ]}
                """);
        lab.run("kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json");
    }
}
