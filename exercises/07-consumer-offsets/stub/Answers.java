package org.partitionlab.exercises.offsets;

import static org.partitionlab.course.Lab.todo;

import java.util.*;
import org.partitionlab.course.Lab;

/**
 * Replace each {@code todo()} with your answer. The lesson and its hints are in
 * exercises/07-consumer-offsets/README.adoc.
 */
final class Answers {

    /** Task 1: which of the 50 partitions of __consumer_offsets holds this group's commits? */
    static int partitionOf(String group) {
        return todo();
    }

    /** Task 2: which broker coordinates this group now? */
    static int coordinatorOf(Lab lab, String group) throws Exception {
        return todo();
    }

    /** Task 3: spread __consumer_offsets over brokers 1 to 4: 37 or 38 replicas each, and 12 or 13 leaders. */
    static void closeTheGap(Lab lab) throws Exception {
        todo();
    }
}
