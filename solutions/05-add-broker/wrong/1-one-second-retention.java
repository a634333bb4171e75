// Mistake: Starts a broker that deletes its records after one second.
// Feedback: log.retention.ms=1000 on broker 4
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
                "data",
                "log.retention.ms",
                "1000"));
    }
}
