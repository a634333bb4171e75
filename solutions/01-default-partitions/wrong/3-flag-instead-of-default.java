// Mistake: Passes --partitions 4 and leaves the default alone.
// Feedback: --partitions applies to one topic
package org.partitionlab.exercises.defaults;

import org.partitionlab.cluster.LabCluster;
import org.partitionlab.course.Lab;

final class Answers {

    static void configureFourByDefault(LabCluster.Builder cluster) {
        // Nothing to set.
    }

    static void createSmsTopic(Lab lab) throws Exception {
        lab.run("kafka-topics.sh --create --topic sms.send --partitions 4");
    }
}
