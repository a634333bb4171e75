package org.partitionlab.exercises.single;

import static org.partitionlab.course.Lab.todo;

import java.util.*;
import org.partitionlab.course.Lab;

/**
 * Replace each {@code todo()} with your answer. The lesson and its hints are in
 * exercises/09-single-partition/README.adoc.
 */
final class Answers {

    /**
     * Task 1: partition 2 of "tickets" has a replica on broker 1. Move that replica to broker 4, and nothing else.
     */
    static void moveTicketsReplica(Lab lab) throws Exception {
        todo();
    }

    /**
     * Task 2: which broker leads a partition after a reassignment?
     *
     * @param leader the broker that leads it before
     * @param newReplicas its list in the plan
     * @param election whether a preferred election follows, once the reassignment is complete
     */
    static int leaderAfter(int leader, List<Integer> newReplicas, boolean election) {
        return todo();
    }

    /** Task 3: partition 1 of "quotes" has the replicas [2,3,1]. Make broker 1 lead it, and copy nothing. */
    static void changeQuotesLeader(Lab lab) throws Exception {
        todo();
    }
}
