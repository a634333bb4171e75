package org.partitionlab.exercises.shrink;

import static org.partitionlab.course.Lab.todo;

import java.util.*;
import org.partitionlab.course.Lab;

/** Replace each {@code todo()} with your answer. The lesson and its hints are in exercises/04-shrink/README.adoc. */
final class Answers {

    /** Task 1: a topic has {@code current} partitions. Does Kafka accept {@code --alter --partitions requested}? */
    static boolean isAccepted(int current, int requested) {
        return todo();
    }

    /**
     * Task 2: copy "clicks" to a new topic "clicks-v2" with 2 partitions: every record once, each key in order.
     *
     * <p>lab.consume(topic) reads a topic, and lab.produce(topic, key, value) writes a record.
     */
    static void migrateClicks(Lab lab) throws Exception {
        todo();
    }

    /** Task 3: "visits-v2" lacks the last few records of "visits". Complete it, and then delete "visits". */
    static void retireVisits(Lab lab) throws Exception {
        todo();
    }
}
