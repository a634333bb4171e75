// Mistake: Adds three partitions, names no broker, and hopes that broker 4 gets one.
// Feedback: broker 4 takes none
// Varies: which topic broker 4 is left out of
package org.partitionlab.exercises.addbroker;

import org.partitionlab.course.Lab;

final class Answers {

    static void putLoadOnBroker4(Lab lab, String topic) throws Exception {
        lab.run("kafka-topics.sh --alter --topic " + topic + " --partitions 6");
    }
}
