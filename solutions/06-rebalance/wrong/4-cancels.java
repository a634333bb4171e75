// Mistake: Tries --cancel, which only stops moves that are still running.
// Feedback: Kafka does not remember the old assignment
package org.partitionlab.exercises.rebalance;

import org.partitionlab.course.Lab;

final class Answers {

    static void rollBack(Lab lab, String executeOutput) throws Exception {
        lab.run("kafka-reassign-partitions.sh --cancel --reassignment-json-file plan.json");
    }
}
