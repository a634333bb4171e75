package org.partitionlab.exercises.alter;

import static org.partitionlab.course.Lab.todo;

import java.util.*;
import org.partitionlab.course.Lab;

/** Replace each {@code todo()} with your answer. The lesson and its hints are in exercises/03-alter/README.adoc. */
final class Answers {

    /**
     * Task 1: grow the topic "orders" from 4 partitions to 7, and keep its records.
     *
     * <p>Run a command like this: lab.run("kafka-topics.sh --describe --topic orders");
     */
    static void growOrders(Lab lab) throws Exception {
        todo();
    }

    /** Task 2: add {@code extra} partitions to the topic, however many it has now. */
    static void addPartitions(Lab lab, String topic, int extra) throws Exception {
        todo();
    }

    /**
     * Task 3: does a key with this hash go to another partition once the topic has grown? The hash is never negative.
     */
    static boolean keyMoves(int hash, int partitionsBefore, int partitionsAfter) {
        return todo();
    }
}
