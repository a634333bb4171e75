// Mistake: Allows unclean elections, so that the topic is always writable.
// Feedback: A replica that lacks records may then become the leader
package org.partitionlab.exercises.failover;

import org.partitionlab.course.Lab;

final class Answers {

    static void createPayments(Lab lab) throws Exception {
        lab.run("kafka-topics.sh --create --topic payments --replication-factor 3 --config min.insync.replicas=2"
                + " --config unclean.leader.election.enable=true");
    }

    static String acks() {
        return "all";
    }
}
