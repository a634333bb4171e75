// Route: Rounds up with Math.ceil, and creates the topic through the Admin API.
package org.partitionlab.exercises.keys;

import java.util.List;
import org.apache.kafka.clients.admin.NewTopic;
import org.partitionlab.course.Lab;

final class Answers {

    static void createSized(Lab lab, String topic, int target, int perConsumer) throws Exception {
        lab.admin().createTopics(List.of(new NewTopic(topic, (int) Math.ceil((double) target / perConsumer), (short)
                2)));
    }
}
