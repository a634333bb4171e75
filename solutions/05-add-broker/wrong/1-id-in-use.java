// Mistake: Copies broker 3's settings, id and all.
// Feedback: node.id 3 is already in use by broker 3
package org.partitionlab.exercises.addbroker;

import java.util.Map;
import org.partitionlab.course.Lab;

final class Answers {

    static void startFourthBroker(Lab lab, String quorum) throws Exception {
        lab.startBroker(Map.of(
                "node.id", "3",
                "process.roles", "broker",
                "controller.quorum.voters", quorum,
                "log.dirs", "data"));
    }
}
