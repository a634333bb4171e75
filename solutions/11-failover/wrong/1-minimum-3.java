// Mistake: Demands all three replicas, to be safe.
// Feedback: every write is refused
package org.partitionlab.exercises.failover;

import org.partitionlab.course.Lab;

final class Answers {

    static void createPayments(Lab lab) throws Exception {
        lab.run("kafka-topics.sh --create --topic payments --partitions 3 --replication-factor 3"
                + " --config min.insync.replicas=3");
    }

    static String acks() {
        return "all";
    }
}
