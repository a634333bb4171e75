// Mistake: Gives a value with which Kafka does not start.
// Feedback: does not start with your settings
package org.partitionlab.exercises.defaults;

import org.partitionlab.cluster.LabCluster;
import org.partitionlab.course.Lab;

final class Answers {

    static void configureFourByDefault(LabCluster.Builder cluster) {
        cluster.controllerSetting("num.partitions", "four");
    }

    static void createSmsTopic(Lab lab) throws Exception {
        lab.run("kafka-topics.sh --create --topic sms.send");
    }
}
