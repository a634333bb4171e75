// Mistake: Confuses partitions with copies.
// Feedback: replication factor of 6 cannot be reached
package org.partitionlab.exercises.create;

import org.partitionlab.course.Lab;

final class Answers {

    static void createPayments(Lab lab) throws Exception {
        lab.run("kafka-topics.sh --create --topic payments --partitions 2 --replication-factor 6");
    }
}
