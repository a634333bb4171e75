// Mistake: Keeps each leader in its list, but sorts the lists.
// Feedback: the next preferred election will hand it
package org.partitionlab.exercises.duplicate;

import org.partitionlab.course.Lab;

final class Answers {

    static void raiseLedger(Lab lab) throws Exception {
        lab.writeFile("plan.json", """
                {"version": 1, "partitions": [
                  {"topic": "ledger", "partition": 0, "replicas": [1, 2, 3]},
                  {"topic": "ledger", "partition": 1, "replicas": [1, 2, 3]},
                  {"topic": "ledger", "partition": 2, "replicas": [2, 3, 4]},
                  {"topic": "ledger", "partition": 3, "replicas": [2, 3, 4]}
                ]}
                """);
        lab.run("kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json");
    }
}
