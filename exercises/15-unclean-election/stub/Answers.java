package org.partitionlab.exercises.unclean;

import static org.partitionlab.course.Lab.todo;

import java.util.*;
import org.partitionlab.course.Lab;

/**
 * Replace each {@code todo()} with your answer. The lesson and its hints are in
 * exercises/15-unclean-election/README.adoc.
 */
final class Answers {

    /** Task 1: "orders" is offline, and two brokers are down. Bring it back with every record. */
    static void restoreOrders(Lab lab) throws Exception {
        todo();
    }

    /**
     * Task 2: bring "clicks" back, and leave "payments" offline. Return how many acknowledged records of "clicks" are
     * lost.
     */
    static long restoreClicks(Lab lab, long lastAcknowledged) throws Exception {
        return todo();
    }

    /**
     * Task 3: set the offset of the group "billing" so that it reads each record of "orders" that starts with "new",
     * and no other.
     */
    static void rescueBilling(Lab lab) throws Exception {
        todo();
    }
}
