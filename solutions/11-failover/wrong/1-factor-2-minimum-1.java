// Mistake: Takes two replicas to be enough, with the default minimum.
// Feedback: the ISR may shrink to the leader alone
package org.partitionlab.exercises.failover;

import org.partitionlab.course.Lab;

final class Answers {

    static void createPayments(Lab lab) throws Exception {
        lab.run("kafka-topics.sh --create --topic payments --partitions 3 --replication-factor 2"
                + " --config min.insync.replicas=1");
    }

    static String acks() {
        return "all";
    }
}
