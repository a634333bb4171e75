package org.partitionlab.exercises.grow;

import static org.partitionlab.course.Lab.todo;

import java.util.*;
import org.partitionlab.course.Lab;

/**
 * Replace each {@code todo()} with your answer. The lesson and its hints are in
 * exercises/17-grow-safely/README.adoc.
 */
final class Answers {

    /**
     * Task 1: change consumer.properties, and the offsets of the group "mailer" if you need to. It must handle no old
     * record of "orders" and each new one, also after the topic has grown.
     */
    static void prepareMailer(Lab lab) throws Exception {
        todo();
    }

    /** Task 2: grow "orders" so that the running group "billing" handles each record once. */
    static void growUnderTraffic(Lab lab, int partitions) throws Exception {
        todo();
    }

    /** Task 3: Return the keys of "accounts" that are in more than one partition, in any order. */
    static List<String> splitKeys(Lab lab) throws Exception {
        return todo();
    }

    /** Task 4: Return how many of the records in a partition a group skips when it begins to read there. */
    static int recordsSkipped(int records, String reset, OptionalInt committed) {
        return todo();
    }
}
