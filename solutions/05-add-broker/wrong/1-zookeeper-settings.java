// Mistake: Follows a tutorial from the days of ZooKeeper.
// Feedback: lack node.id and process.roles
package org.partitionlab.exercises.addbroker;

import java.util.Map;
import org.partitionlab.course.Lab;

final class Answers {

    static void startFourthBroker(Lab lab, String quorum) throws Exception {
        lab.startBroker(Map.of("broker.id", "4", "log.dirs", "data", "zookeeper.connect", quorum));
    }
}
