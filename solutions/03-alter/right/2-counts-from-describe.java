// Route: Counts the partition lines of --describe.
package org.partitionlab.exercises.alter;

import org.partitionlab.course.Lab;

final class Answers {

    static void addPartitions(Lab lab, String topic, int extra) throws Exception {
        long now = lab.run("kafka-topics.sh --describe --topic " + topic)
                .stdout()
                .lines()
                .filter(line -> line.contains("Leader:"))
                .count();
        lab.run("kafka-topics.sh --alter --topic " + topic + " --partitions " + (now + extra));
    }
}
