// Mistake: Grows the topic, and then stops a broker.
// Feedback: Your answer stopped broker 1
package org.partitionlab.exercises.alter;

import org.partitionlab.course.Lab;

final class Answers {

    static void growOrders(Lab lab) throws Exception {
        lab.run("kafka-topics.sh --alter --topic orders --partitions 7");
        lab.stopBroker(1);
    }
}
