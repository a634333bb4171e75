// Route: Replaces the first of the two 4s, and not the second.
package org.partitionlab.exercises.duplicate;

import org.partitionlab.course.Lab;

final class Answers {

    static void repairPlan(Lab lab) throws Exception {
        execute(lab, lab.readFile("plan.json").replace("[4, 2, 4]", "[1, 2, 4]"), "");
    }

    static void execute(Lab lab, String plan, String options) {
        lab.writeFile("plan.json", plan);
        lab.run("kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json" + options);
    }
}
