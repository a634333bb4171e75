// Mistake: Deletes the topic's settings by hand, and forgets the brokers'.
// Feedback: A throttle is left behind: broker 1
package org.partitionlab.exercises.careful;

import org.partitionlab.course.Lab;

final class Answers {

    static void cleanUp(Lab lab) throws Exception {
        lab.run("kafka-configs.sh --alter --topic logs --delete-config retention.ms,"
                + "leader.replication.throttled.replicas,follower.replication.throttled.replicas");
    }
}
