// Mistake: Elects straight after the restart, before broker 1 is in sync.
// Feedback: until it is in sync
package org.partitionlab.exercises.failover;

import org.partitionlab.course.Lab;

final class Answers {

    static void restoreLeadership(Lab lab) throws Exception {
        lab.restartBroker(1);
        lab.run("kafka-leader-election.sh --election-type preferred --all-topic-partitions");
    }
}
