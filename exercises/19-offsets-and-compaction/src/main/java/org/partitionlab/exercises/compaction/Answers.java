package org.partitionlab.exercises.compaction;

import static org.partitionlab.course.Lab.todo;

import java.util.*;
import org.partitionlab.course.Lab;

/**
 * Replace each {@code todo()} with your answer. The lesson and its hints are in
 * exercises/19-offsets-and-compaction/README.adoc.
 */
final class Answers {

    /**
     * Task 1: have the running group "billing" handle the records of "orders" from this time on again, and no others.
     */
    static void replayOrders(Lab lab, String since) throws Exception {
        todo();
    }

    /**
     * Task 2: Return why this group has a lag: "unread", "marker", or the transactional id of the open transaction that
     * holds it up.
     */
    static String whyLag(Lab lab, String group) throws Exception {
        return todo();
    }

    /** Task 3: write tombstones, so that compaction removes each value of this key from "profiles". */
    static void eraseCustomer(Lab lab, String customer) throws Exception {
        todo();
    }

    /** Task 4: Return the end offset of a partition that was empty, and has got these records and transactions. */
    static int endAfterTransactions(int plain, int committed, int aborted, int each) {
        return todo();
    }
}
