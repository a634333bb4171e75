package org.partitionlab.exercises.unclean;

import org.partitionlab.course.Lab;
// Mistake: Starts the first broker in the list, and forces its election.
// Feedback: only 40 of them are left

final class Answers {
    static void restoreOrders(Lab lab) throws Exception {
        lab.restartBroker(lab.layout().partition("orders", 0).preferredLeader());
        lab.run("kafka-leader-election.sh --election-type unclean --topic orders --partition 0");
    }
}
