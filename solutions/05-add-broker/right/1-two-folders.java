// Route: Starts broker 4 with two log folders, a rack and a matching broker.id.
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
                "disks/a,disks/b",
                "broker.rack",
                "east",
                "broker.id",
                "4"));
    }
}
