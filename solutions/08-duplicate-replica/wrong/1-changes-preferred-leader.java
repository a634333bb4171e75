// Mistake: Rewrites [4, 2, 4] as [1, 4, 2], which changes all three places.
// Feedback: Change only what was wrong
package org.partitionlab.exercises.duplicate;

import org.partitionlab.course.Lab;

final class Answers {

    static void repairPlan(Lab lab) throws Exception {
        execute(lab, lab.readFile("plan.json").replace("[4, 2, 4]", "[1, 4, 2]"), "");
    }

    static void execute(Lab lab, String plan, String options) {
        lab.writeFile("plan.json", plan);
        lab.run("kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json" + options);
    }
}
