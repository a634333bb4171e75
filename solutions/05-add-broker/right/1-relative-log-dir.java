// Route: Gives log.dirs as a relative path.
package org.partitionlab.exercises.addbroker;

import java.util.Map;
import org.partitionlab.course.Lab;

final class Answers {

    static void startFourthBroker(Lab lab, String quorum) throws Exception {
        lab.startBroker(Map.of(
                "node.id",
                "4",
                "process.roles",
                "broker",
                "controller.quorum.voters",
                quorum,
                "log.dirs",
                "data/broker-4"));
    }
}
