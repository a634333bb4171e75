package org.partitionlab.exercises.network;

import static org.partitionlab.course.Lab.todo;

import java.util.*;
import org.partitionlab.course.Lab;

/**
 * Replace each {@code todo()} with your answer. The lesson and its hints are in
 * exercises/20-network/README.adoc.
 */
final class Answers {

    /** Task 1: Return how many times one record is in its partition, after replies were lost. */
    static int copiesAfterLostReplies(boolean idempotent, int retries, int lostReplies) {
        return todo();
    }

    /**
     * Task 2: create "payments" with one partition, and change producer.properties, so that no record is lost or
     * doubled when the network fails.
     */
    static void setUpPayments(Lab lab) throws Exception {
        todo();
    }

    /**
     * Task 3: acknowledged.txt lists each value that Kafka acknowledged. Write those that "invoices" lacks to it again,
     * and no others.
     */
    static void sendLostAgain(Lab lab) throws Exception {
        todo();
    }
}
