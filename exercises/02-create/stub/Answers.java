package org.partitionlab.exercises.create;

import static org.partitionlab.course.Lab.todo;

import java.util.*;
import org.partitionlab.course.Lab;

/** Replace each {@code todo()} with your answer. The lesson and its hints are in exercises/02-create/README.adoc. */
final class Answers {

    /** Task 1: create "payments" with 6 partitions and two copies of each, keeping records for one day. */
    static void createPayments(Lab lab) throws Exception {
        todo();
    }

    /** Task 2: does Kafka refuse to create a topic with this name, when the given topics exist? */
    static boolean isRefused(String name, List<String> existing) {
        return todo();
    }

    /** Task 3: what is the highest replication factor that this cluster allows? */
    static int highestFactor(Lab lab) throws Exception {
        return todo();
    }
}
