package org.partitionlab.exercises.failover;

import static org.partitionlab.course.Lab.todo;

import java.util.*;
import org.partitionlab.course.Lab;

/** Replace each {@code todo()} with your answer. The lesson and its hints are in exercises/11-failover/README.adoc. */
final class Answers {

    /**
     * Task 1, first step: create "payments", so that it stays writable and loses nothing when any one of the 3 brokers
     * dies.
     */
    static void createPayments(Lab lab) throws Exception {
        todo();
    }

    /** Task 1, second step: the acks setting of its producers: "0", "1" or "all". */
    static String acks() {
        return todo();
    }

    /**
     * Task 2: which broker leads a partition once {@code stopped} has stopped? Return -1 if none does.
     *
     * @param isr the in-sync replicas before the stop, in ascending order
     */
    static int leaderAfterStop(int leader, List<Integer> replicas, List<Integer> isr, int stopped) {
        return todo();
    }

    /** Task 3: broker 1 is down. Bring it back, and have it lead its partitions of "orders" again. */
    static void restoreLeadership(Lab lab) throws Exception {
        todo();
    }
}
