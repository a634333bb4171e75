// Mistake: Executes the plan unrepaired.
// Feedback: audit-3 contains multiple entries for 4
package org.partitionlab.exercises.duplicate;

import org.partitionlab.course.Lab;

final class Answers {

    static void repairPlan(Lab lab) throws Exception {
        lab.run("kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json");
    }
}
