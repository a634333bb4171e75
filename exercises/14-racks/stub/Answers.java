package org.partitionlab.exercises.racks;

import static org.partitionlab.course.Lab.todo;

import java.util.*;
import java.util.List;
import org.partitionlab.course.Lab;

/** Replace each {@code todo()} with your answer. The lesson and its hints are in exercises/14-racks/README.adoc. */
final class Answers {

    /** Task 1: return the partitions of "payments" that are offline when this rack is down, each as in payments-3. */
    static List<String> lostWithRack(Lab lab, String rack) throws Exception {
        return todo();
    }

    /**
     * Task 2: "payments" has two replicas of each partition. Make it survive the loss of any one rack, with the fewest
     * copies.
     */
    static void spreadOverRacks(Lab lab) throws Exception {
        todo();
    }

    /** Task 3: a move of "ledger" is running. Stop it before it completes, and leave no throttle. */
    static void cancelMove(Lab lab) throws Exception {
        todo();
    }
}
