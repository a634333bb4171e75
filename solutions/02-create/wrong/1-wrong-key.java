// Mistake: Sets delete.retention.ms, which is about compacted topics.
// Feedback: You set delete.retention.ms
package org.partitionlab.exercises.create;

import org.partitionlab.course.Lab;

final class Answers {

    static void createPayments(Lab lab) throws Exception {
        lab.run("kafka-topics.sh --create --topic payments --partitions 6 --replication-factor 2"
                + " --config delete.retention.ms=86400000");
    }
}
