// Mistake: Also turns on unclean leader election, which can lose payments and was not asked for.
// Feedback: A replica that lacks records
package org.partitionlab.exercises.create;

import org.partitionlab.course.Lab;

final class Answers {

    static void createPayments(Lab lab) throws Exception {
        lab.run("kafka-topics.sh --create --topic payments --partitions 6 --replication-factor 2"
                + " --config retention.ms=86400000 --config unclean.leader.election.enable=true");
    }
}
