package org.partitionlab.exercises.addbroker;

import static org.partitionlab.course.Lab.todo;

import java.util.*;
import org.partitionlab.course.Lab;

/**
 * Replace each {@code todo()} with your answer. The lesson and its hints are in exercises/05-add-broker/README.adoc.
 */
final class Answers {

    /**
     * Task 1: start a fourth broker, with lab.startBroker(Map.of("key", "value", ...)).
     *
     * @param quorum where the controller is, as id@host:port
     */
    static void startFourthBroker(Lab lab, String quorum) throws Exception {
        todo();
    }

    /**
     * Task 2: a cluster grows from 3 brokers to 4. How many of this topic's replicas does broker 4 hold?
     *
     * @param partitions always a multiple of 4
     * @param createdAfterwards whether the topic was created after broker 4 joined
     */
    static int replicasOnNewBroker(int partitions, int factor, boolean createdAfterwards) {
        return todo();
    }

    /** Task 3: make broker 4 take some of this topic's future writes, and move no existing partition. */
    static void putLoadOnBroker4(Lab lab, String topic) throws Exception {
        todo();
    }
}
