// Mistake: Lets integer division round down.
// Feedback: manages 8000 of the 9000
package org.partitionlab.exercises.keys;

import org.partitionlab.course.Lab;

final class Answers {

    static void createSized(Lab lab, String topic, int target, int perConsumer) throws Exception {
        lab.run("kafka-topics.sh --create --topic " + topic + " --partitions " + target / perConsumer);
    }
}
