// Mistake: Reorders the list, and stops there.
// Feedback: A reorder changes no leader until an election
package org.partitionlab.exercises.single;

import org.partitionlab.course.Lab;

final class Answers {

    static void changeQuotesLeader(Lab lab) throws Exception {
        lab.writeFile("plan.json", """
                {"version": 1, "partitions": [
                  {"topic": "quotes", "partition": 1, "replicas": [1, 2, 3]}
                ]}
                """);
        lab.run("kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json");
    }
}
