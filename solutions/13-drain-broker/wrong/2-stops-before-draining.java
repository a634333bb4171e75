// Mistake: Stops broker 4 first, and means to move its replicas afterwards.
// Feedback: stopped broker 4 while it still had replicas
package org.partitionlab.exercises.drain;

import org.partitionlab.course.Lab;

final class Answers {

    static void drainBroker4(Lab lab) throws Exception {
        lab.stopBroker(4);
    }
}
