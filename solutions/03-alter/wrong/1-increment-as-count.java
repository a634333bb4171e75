// Mistake: Gives --partitions the number to add.
// Feedback: would not be an increase
package org.partitionlab.exercises.alter;

import org.partitionlab.course.Lab;

final class Answers {

    static void growOrders(Lab lab) throws Exception {
        lab.run("kafka-topics.sh --alter --topic orders --partitions 3");
    }
}
