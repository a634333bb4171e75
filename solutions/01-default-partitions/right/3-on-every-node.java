// Route: Sets the default on every node, and creates the topic through the Admin API.
package org.partitionlab.exercises.defaults;

import java.util.List;
import java.util.Optional;
import org.apache.kafka.clients.admin.NewTopic;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.course.Lab;

final class Answers {

    static void configureFourByDefault(LabCluster.Builder cluster) {
        cluster.setting("num.partitions", "4");
    }

    static void createSmsTopic(Lab lab) throws Exception {
        lab.admin().createTopics(List.of(new NewTopic("sms.send", Optional.empty(), Optional.empty())));
    }
}
