// Route: Adds four partitions, so that each broker gets one.
package org.partitionlab.exercises.addbroker;

import org.partitionlab.course.Lab;

final class Answers {

    static void putLoadOnBroker4(Lab lab, String topic) throws Exception {
        lab.run("kafka-topics.sh --alter --topic " + topic + " --partitions 7");
    }
}
