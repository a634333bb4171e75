package org.partitionlab.exercises.drain;

import static org.partitionlab.course.Lab.todo;

import java.util.*;
import java.util.List;
import org.partitionlab.course.Lab;

/**
 * Replace each {@code todo()} with your answer. The lesson and its hints are in exercises/13-drain-broker/README.adoc.
 */
final class Answers {

    /** Task 1: the names of all topics that have a replica on this broker, in any order. */
    static List<String> topicsOn(Lab lab, int broker) throws Exception {
        return todo();
    }

    /** Task 2, first step: move every replica off broker 4. Keep each factor, and copy no more than you must. */
    static void drainBroker4(Lab lab) throws Exception {
        todo();
    }

    /** Task 2, second step: stop broker 4, and unregister it. */
    static void retireBroker4(Lab lab) throws Exception {
        todo();
    }
}
