package org.partitionlab.exercises.alter;

import org.partitionlab.course.Lab;

/** One way to solve 03-alter. Any answer that has the same effect on the cluster is as good. */
final class Answers {

    /**
     * Task 1: grow the topic "orders" from 4 partitions to 7, and keep its records.
     *
     * <p>Run a command like this: lab.run("kafka-topics.sh --describe --topic orders");
     */
    static void growOrders(Lab lab) throws Exception {
        lab.run("kafka-topics.sh --alter --topic orders --partitions 7");
    }

    /** Task 2: add {@code extra} partitions to the topic, however many it has now. */
    static void addPartitions(Lab lab, String topic, int extra) throws Exception {
        int now = lab.layout().partitions(topic).size();
        lab.run("kafka-topics.sh --alter --topic " + topic + " --partitions " + (now + extra));
    }

    /**
     * Task 3: does a key with this hash go to another partition once the topic has grown? The hash is never negative.
     */
    static boolean keyMoves(int hash, int partitionsBefore, int partitionsAfter) {
        return hash % partitionsBefore != hash % partitionsAfter;
    }
}
