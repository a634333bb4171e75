// Route: Removes each setting with kafka-configs.sh.
package org.partitionlab.exercises.careful;

import java.util.List;
import org.partitionlab.course.Lab;

final class Answers {

    static void cleanUp(Lab lab) throws Exception {
        lab.run("kafka-configs.sh --alter --topic logs --delete-config retention.ms,"
                + "leader.replication.throttled.replicas,follower.replication.throttled.replicas");
        for (int broker : List.of(1, 4)) {
            lab.run("kafka-configs.sh --alter --broker " + broker + " --delete-config "
                    + "leader.replication.throttled.rate,follower.replication.throttled.rate");
        }
    }
}
