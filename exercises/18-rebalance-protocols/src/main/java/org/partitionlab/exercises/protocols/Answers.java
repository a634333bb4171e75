package org.partitionlab.exercises.protocols;

import static org.partitionlab.course.Lab.todo;

import java.util.*;
import org.partitionlab.course.Lab;

/**
 * Replace each {@code todo()} with your answer. The lesson and its hints are in
 * exercises/18-rebalance-protocols/README.adoc.
 */
final class Answers {

    /** Task 1: Return how many records are never handled, after a consumer has crashed and is started again. */
    static int lostInCrash(int batch, int handled, boolean commitsFirst) {
        return todo();
    }

    /** Task 1: Return how many records are handled twice. The arguments are the same. */
    static int doubledInCrash(int batch, int handled, boolean commitsFirst) {
        return todo();
    }

    /**
     * Task 2: change consumer.properties, so that "resizer" is not evicted. Most records take it 10 ms, and some take 2
     * s.
     */
    static void endEvictions(Lab lab) throws Exception {
        todo();
    }

    /**
     * Task 3: change consumer.properties, so that a restart of one instance of "indexer" takes no partition from
     * another. In a value, {instance} stands for the instance's number.
     */
    static void restartQuietly(Lab lab) throws Exception {
        todo();
    }

    /** Task 4: change consumer.properties, so that the running group "billing" moves to the consumer protocol. */
    static void changeProtocol(Lab lab) throws Exception {
        todo();
    }
}
