// Mistake: Sets num.partitions on every broker, but not on the controller.
// Feedback: takes the controller's num.partitions
package org.partitionlab.exercises.defaults;

import org.partitionlab.cluster.LabCluster;
import org.partitionlab.course.Lab;

final class Answers {

    static void configureFourByDefault(LabCluster.Builder cluster) {
        for (int broker = 1; broker <= 3; broker++) {
            cluster.brokerSetting(broker, "num.partitions", "4");
        }
    }

    static void createSmsTopic(Lab lab) throws Exception {
        lab.run("kafka-topics.sh --create --topic sms.send");
    }
}
