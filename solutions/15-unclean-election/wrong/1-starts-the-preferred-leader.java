package org.partitionlab.exercises.unclean;

import org.partitionlab.course.Lab;
// Mistake: Starts the first broker in the list, and stops there.
// Feedback: is still offline

final class Answers {
    static void restoreOrders(Lab lab) throws Exception {
        lab.restartBroker(lab.layout().partition("orders", 0).preferredLeader());
    }
}
