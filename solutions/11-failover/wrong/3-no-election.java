// Mistake: Starts the broker, and expects it to lead again.
// Feedback: a preferred election has run
package org.partitionlab.exercises.failover;

import org.partitionlab.course.Lab;

final class Answers {

    static void restoreLeadership(Lab lab) throws Exception {
        lab.restartBroker(1);
        lab.awaitInSync();
    }
}
