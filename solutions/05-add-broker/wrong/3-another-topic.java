// Mistake: Creates a new topic on broker 4, to which nobody writes.
// Feedback: broker 4 takes none
package org.partitionlab.exercises.addbroker;

import org.partitionlab.course.Lab;

final class Answers {

    static void putLoadOnBroker4(Lab lab, String topic) throws Exception {
        lab.run("kafka-topics.sh --create --topic " + topic + "-more --replica-assignment 4");
    }
}
