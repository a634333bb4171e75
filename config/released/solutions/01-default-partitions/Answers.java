package org.partitionlab.exercises.defaults;

import java.util.OptionalInt;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.course.Lab;

/** One way to solve 01-default-partitions. Any answer that has the same effect on the cluster is as good. */
final class Answers {

    /**
     * Task 1: how many partitions does this topic have?
     *
     * <p>Run a command like this: String text = lab.run("kafka-topics.sh --list").output();
     */
    static int countPartitions(Lab lab, String topic) throws Exception {
        String description =
                lab.run("kafka-topics.sh --describe --topic " + topic).output();
        int start = description.indexOf("PartitionCount: ") + "PartitionCount: ".length();
        return Integer.parseInt(description.substring(start, description.indexOf('\t', start)));
    }

    /**
     * Task 2: how many partitions does {@code kafka-topics.sh --create} give a new topic?
     *
     * @param controllerDefault num.partitions on the controller
     * @param brokerDefault num.partitions on the brokers
     * @param flag the number after --partitions, or empty if the command has none
     */
    static int partitionsOfNewTopic(int controllerDefault, int brokerDefault, OptionalInt flag) {
        return flag.orElse(controllerDefault);
    }

    /**
     * Task 3, first step: set the cluster up so that a topic created without a count gets 4 partitions. The check
     * starts it for you.
     */
    static void configureFourByDefault(LabCluster.Builder cluster) {
        cluster.controllerSetting("num.partitions", "4");
    }

    /** Task 3, second step: create the topic "sms.send" on that cluster. */
    static void createSmsTopic(Lab lab) throws Exception {
        lab.run("kafka-topics.sh --create --topic sms.send");
    }
}
