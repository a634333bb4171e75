// Mistake: Returns the last partition's number.
// Feedback: They are numbered from 0
package org.partitionlab.exercises.defaults;

import org.partitionlab.course.Lab;

final class Answers {

    static int countPartitions(Lab lab, String topic) throws Exception {
        var partitions = lab.layout().partitions(topic);
        return partitions.get(partitions.size() - 1).number();
    }
}
