// Mistake: Writes every record again, to spread the records over the new partitions.
// Feedback: Your answer wrote
package org.partitionlab.exercises.alter;

import org.partitionlab.course.Lab;

final class Answers {

    static void growOrders(Lab lab) throws Exception {
        var old = lab.consume("orders");
        lab.run("kafka-topics.sh --alter --topic orders --partitions 7");
        for (var m : old) {
            lab.produce("orders", m.key(), m.value());
        }
    }
}
