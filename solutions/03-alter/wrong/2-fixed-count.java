// Mistake: Writes in the count that suits the first topic.
// Feedback: payments should have 5 partitions, but has 8
package org.partitionlab.exercises.alter;

import org.partitionlab.course.Lab;

final class Answers {

    static void addPartitions(Lab lab, String topic, int extra) throws Exception {
        lab.run("kafka-topics.sh --alter --topic " + topic + " --partitions 8");
    }
}
