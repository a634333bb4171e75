package org.partitionlab.exercises.rebalance;

import java.util.List;
import org.partitionlab.course.AnswerMethods;
import org.partitionlab.course.Lab;
import org.partitionlab.course.Question;

/** What the tasks call: a method in Answers.java, a function in answers.sh, or you. */
interface Methods {

    Methods ANSWERS = AnswerMethods.of(Methods.class);

    @Question("Generate a plan for invoices, execute it, and verify it.")
    void rebalanceInvoices(Lab lab);

    @Question("A topic has the assignment $1: a comma starts the next partition, and a colon the next replica."
            + " A plan gives it $2. How many"
            + " copies does the plan make?")
    int copies(List<List<Integer>> current, List<List<Integer>> planned);

    @Question("Balance shipments.")
    void balanceShipments(Lab lab);

    @Question("execute-output.txt has what --execute printed. Put stock back where it was.")
    void rollBack(Lab lab, String executeOutput);
}
