package org.partitionlab.exercises.controllers;

import org.partitionlab.course.Lab;

// Mistake: Stops the next broker as soon as the last one runs.
// Feedback: refused writes
final class Answers {
    static void restartEveryNode(Lab lab) throws Exception {
        lab.stopBroker(1);
        lab.restartBroker(1);
        lab.stopBroker(2);
        lab.restartBroker(2);
    }
}
