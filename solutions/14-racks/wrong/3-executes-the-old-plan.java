// Mistake: Executes the old assignment on top of the move, and does not cancel it.
// Feedback: --cancel
package org.partitionlab.exercises.racks;

import org.partitionlab.course.Lab;

final class Answers {
    static void cancelMove(Lab lab) throws Exception {
        lab.writeFile("plan.json", """
                {"version": 1, "partitions": [{"topic": "ledger", "partition": 0, "replicas": [1, 2]}]}
                """);
        lab.run("kafka-reassign-partitions.sh --execute --additional --reassignment-json-file plan.json");
    }
}
