package org.partitionlab.exercises.careful;

import static org.partitionlab.course.Lab.todo;

import java.util.*;
import org.partitionlab.course.Lab;

/**
 * Replace each {@code todo()} with your answer. The lesson and its hints are in exercises/12-careful-move/README.adoc.
 */
final class Answers {

    /**
     * Task 1: "events" has 700 records, 14 minutes apart. Delete what the group "archiver" has read, and nothing that
     * it has not.
     */
    static void trimEvents(Lab lab) throws Exception {
        todo();
    }

    /**
     * Task 2: move the one partition of "logs" from broker 1 to broker 4, at no more than 5,000,000 bytes a second.
     */
    static void moveLogs(Lab lab) throws Exception {
        todo();
    }

    /**
     * Task 3: the move in "plan.json" is complete. Leave no throttle, and give "logs" the default retention again.
     */
    static void cleanUp(Lab lab) throws Exception {
        todo();
    }
}
