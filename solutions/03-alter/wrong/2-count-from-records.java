// Mistake: Takes the count from the highest partition that holds a record, so it misses empty ones.
// Feedback: still has 6
package org.partitionlab.exercises.alter;

import org.partitionlab.course.Lab;
import org.partitionlab.course.Message;

final class Answers {

    static void addPartitions(Lab lab, String topic, int extra) throws Exception {
        int now = lab.consume(topic).stream().mapToInt(Message::partition).max().orElse(0) + 1;
        lab.run("kafka-topics.sh --alter --topic " + topic + " --partitions " + (now + extra));
    }
}
