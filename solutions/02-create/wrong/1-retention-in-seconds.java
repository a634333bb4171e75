// Mistake: Gives the retention in seconds.
// Feedback: The unit is milliseconds
package org.partitionlab.exercises.create;

import org.partitionlab.course.Lab;

final class Answers {

    static void createPayments(Lab lab) throws Exception {
        lab.run("kafka-topics.sh --create --topic payments --partitions 6 --replication-factor 2"
                + " --config retention.ms=86400");
    }
}
