// Mistake: Adds 7 partitions to the 4.
// Feedback: Kafka cannot remove a partition
package org.partitionlab.exercises.alter;

import org.partitionlab.course.Lab;

final class Answers {

    static void growOrders(Lab lab) throws Exception {
        lab.run("kafka-topics.sh --alter --topic orders --partitions 11");
    }
}
