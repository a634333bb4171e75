// Mistake: Verifies, and leaves the short retention.
// Feedback: does not restore the retention
package org.partitionlab.exercises.careful;

import org.partitionlab.course.Lab;

final class Answers {

    static void cleanUp(Lab lab) throws Exception {
        lab.run("kafka-reassign-partitions.sh --verify --reassignment-json-file plan.json");
    }
}
