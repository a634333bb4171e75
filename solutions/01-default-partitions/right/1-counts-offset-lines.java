// Route: Counts the lines of kafka-get-offsets.sh, which prints one for each partition.
package org.partitionlab.exercises.defaults;

import org.partitionlab.course.Lab;

final class Answers {

    static int countPartitions(Lab lab, String topic) throws Exception {
        return (int) lab.run("kafka-get-offsets.sh --topic " + topic)
                .stdout()
                .lines()
                .count();
    }
}
