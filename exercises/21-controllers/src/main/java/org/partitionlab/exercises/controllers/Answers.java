package org.partitionlab.exercises.controllers;

import static org.partitionlab.course.Lab.todo;

import java.util.*;
import org.partitionlab.course.Lab;

/**
 * Replace each {@code todo()} with your answer. The lesson and its hints are in
 * exercises/21-controllers/README.adoc.
 */
final class Answers {

    /**
     * Task 1: Return true if this action works while so many controllers are down, and else false. The action is "write
     * a record" or "create a topic".
     */
    static boolean worksWithControllersDown(int controllers, int down, String action) {
        return todo();
    }

    /** Task 2: restart brokers 1 to 3 and controllers 1000 to 1002, so that "orders" refuses no write. */
    static void restartEveryNode(Lab lab) throws Exception {
        todo();
    }

    /** Task 3: one controller has a new disk, and its settings are in controller.properties. Make it a voter again. */
    static void replaceVoter(Lab lab) throws Exception {
        todo();
    }
}
