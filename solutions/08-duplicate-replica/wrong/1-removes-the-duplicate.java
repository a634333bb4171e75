// Mistake: Deletes the repeated broker, which leaves two replicas.
// Feedback: do not just remove it
package org.partitionlab.exercises.duplicate;

import org.partitionlab.course.Lab;

final class Answers {

    static void repairPlan(Lab lab) throws Exception {
        lab.writeFile("plan.json", lab.readFile("plan.json").replace("[4, 2, 4]", "[4, 2]"));
        lab.run("kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json");
    }
}
