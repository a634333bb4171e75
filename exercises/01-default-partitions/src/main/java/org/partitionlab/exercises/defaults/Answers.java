package org.partitionlab.exercises.defaults;

import static org.partitionlab.course.Lab.todo;

import java.util.*;
import java.util.OptionalInt;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.course.Lab;

/**
 * Replace each {@code todo()} with your answer. The lesson and its hints are in
 * exercises/01-default-partitions/README.adoc.
 */
final class Answers {

    /**
     * Task 1: how many partitions does this topic have?
     *
     * <p>Run a command like this: String text = lab.run("kafka-topics.sh --list").output();
     */
    static int countPartitions(Lab lab, String topic) throws Exception {
        return todo();
    }

    /**
     * Task 2: how many partitions does {@code kafka-topics.sh --create} give a new topic?
     *
     * @param controllerDefault num.partitions on the controller
     * @param brokerDefault num.partitions on the brokers
     * @param flag the number after --partitions, or empty if the command has none
     */
    static int partitionsOfNewTopic(int controllerDefault, int brokerDefault, OptionalInt flag) {
        return todo();
    }

    /**
     * Task 3, first step: set the cluster up so that a topic created without a count gets 4 partitions. The check
     * starts it for you.
     */
    static void configureFourByDefault(LabCluster.Builder cluster) {
        todo();
    }

    /** Task 3, second step: create the topic "sms.send" on that cluster. */
    static void createSmsTopic(Lab lab) throws Exception {
        todo();
    }
}
