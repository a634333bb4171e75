package org.partitionlab.exercises.rebalance;

import static org.partitionlab.course.Lab.todo;

import java.util.*;
import org.partitionlab.course.Lab;

/** Replace each {@code todo()} with your answer. The lesson and its hints are in exercises/06-rebalance/README.adoc. */
final class Answers {

    /**
     * Task 1: generate a plan for "invoices" on brokers 1 to 4, execute it, and verify that it is complete.
     *
     * <p>lab.writeFile(name, text) writes a file, and lab.run(command).output() is what a command printed.
     */
    static void rebalanceInvoices(Lab lab) throws Exception {
        todo();
    }

    /**
     * Task 2: how many copies does a plan make?
     *
     * @param current each partition's replicas now, such as [[1, 2], [2, 3]]
     * @param planned each partition's replicas in the plan, in the same order
     */
    static int copies(List<List<Integer>> current, List<List<Integer>> planned) {
        return todo();
    }

    /**
     * Task 3: "shipments" has the replicas [1,2] [2,3] [3,1] [1,3] [2,1] [3,2]. Spread them evenly over brokers 1 to
     * 4, with the fewest copies.
     */
    static void balanceShipments(Lab lab) throws Exception {
        todo();
    }

    /**
     * Task 4: put every partition of "stock" back where it was before a plan was executed.
     *
     * @param executeOutput all that --execute printed at the time
     */
    static void rollBack(Lab lab, String executeOutput) throws Exception {
        todo();
    }
}
