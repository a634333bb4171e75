package org.partitionlab.exercises.duplicate;

import static org.partitionlab.course.Lab.todo;

import java.util.*;
import org.partitionlab.course.Lab;

/**
 * Replace each {@code todo()} with your answer. The lesson and its hints are in
 * exercises/08-duplicate-replica/README.adoc.
 */
final class Answers {

    /**
     * Task 1: Kafka refuses the file "plan.json", which should give each partition of "audit" three replicas. Repair
     * it, and execute it.
     *
     * <p>lab.readFile("plan.json") is its text.
     */
    static void repairPlan(Lab lab) throws Exception {
        todo();
    }

    /**
     * Task 2: give each partition of "ledger" three replicas. Keep its records, and keep each leader, now and later.
     */
    static void raiseLedger(Lab lab) throws Exception {
        todo();
    }

    /** Task 3: with one plan, take both partitions of "sessions" off broker 1, and give each two replicas. */
    static void moveAndRaiseSessions(Lab lab) throws Exception {
        todo();
    }
}
