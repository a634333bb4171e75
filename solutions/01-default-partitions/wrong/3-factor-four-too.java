// Mistake: Also sets the default replication factor to 4, so a plain --create is refused on this cluster.
// Feedback: --create with no other option fails
package org.partitionlab.exercises.defaults;

import org.partitionlab.cluster.LabCluster;
import org.partitionlab.course.Lab;

final class Answers {

    static void configureFourByDefault(LabCluster.Builder cluster) {
        cluster.setting("num.partitions", "4").setting("default.replication.factor", "4");
    }

    static void createSmsTopic(Lab lab) throws Exception {
        lab.run("kafka-topics.sh --create --topic sms.send --replication-factor 1");
    }
}
