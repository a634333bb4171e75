// Mistake: Misspells the setting.
// Feedback: You set num.partition. Check its spelling
package org.partitionlab.exercises.defaults;

import org.partitionlab.cluster.LabCluster;
import org.partitionlab.course.Lab;

final class Answers {

    static void configureFourByDefault(LabCluster.Builder cluster) {
        cluster.controllerSetting("num.partition", "4");
    }

    static void createSmsTopic(Lab lab) throws Exception {
        lab.run("kafka-topics.sh --create --topic sms.send");
    }
}
