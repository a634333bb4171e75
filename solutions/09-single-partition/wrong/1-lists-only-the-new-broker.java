// Mistake: Lists only broker 4, which drops the other replica.
// Feedback: A plan gives the whole new list
package org.partitionlab.exercises.single;

import org.partitionlab.course.Lab;

final class Answers {

    static void moveTicketsReplica(Lab lab) throws Exception {
        lab.writeFile("plan.json", """
                {"version": 1, "partitions": [
                  {"topic": "tickets", "partition": 2, "replicas": [4]}
                ]}
                """);
        lab.run("kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json");
    }
}
