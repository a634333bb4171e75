// Mistake: Deletes the topic and creates it again with 7 partitions.
// Feedback: has a new topic id
package org.partitionlab.exercises.alter;

import org.partitionlab.course.Lab;

final class Answers {

    static void growOrders(Lab lab) throws Exception {
        lab.run("kafka-topics.sh --delete --topic orders");
        lab.run("kafka-topics.sh --create --topic orders --partitions 7");
    }
}
