// Mistake: Builds the topic well, but lets the leader alone acknowledge.
// Feedback: With acks=1
package org.partitionlab.exercises.failover;

import org.partitionlab.course.Lab;

final class Answers {

    static void createPayments(Lab lab) throws Exception {
        lab.run("kafka-topics.sh --create --topic payments --partitions 3 --replication-factor 3"
                + " --config min.insync.replicas=2");
    }

    static String acks() {
        return "1";
    }
}
