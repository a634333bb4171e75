// Mistake: Gives --partitions the number to add.
// Feedback: --partitions takes the final count
package org.partitionlab.exercises.alter;

import org.partitionlab.course.Lab;

final class Answers {

    static void addPartitions(Lab lab, String topic, int extra) throws Exception {
        lab.run("kafka-topics.sh --alter --topic " + topic + " --partitions " + extra);
    }
}
