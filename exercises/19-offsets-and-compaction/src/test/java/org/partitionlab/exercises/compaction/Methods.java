package org.partitionlab.exercises.compaction;

import org.partitionlab.course.AnswerMethods;
import org.partitionlab.course.Lab;
import org.partitionlab.course.Question;

/** What the tasks call: a method in Answers.java, a function in answers.sh, or you. */
interface Methods {
    Methods ANSWERS = AnswerMethods.of(Methods.class);

    @Question("The bad release went live at $1. Have billing handle the records of orders from then on again.")
    void replayOrders(Lab lab, String since);

    @Question("Why does the group $1 have a lag? Answer unread, marker, or the id of the open transaction.")
    String whyLag(Lab lab, String group);

    @Question("Erase the key $1 from profiles.")
    void eraseCustomer(Lab lab, String customer);

    @Question("An empty partition gets $1 plain records, $2 committed transactions and $3 aborted ones. Each"
            + " transaction has $4 records. What is its end offset?")
    int endAfterTransactions(int plain, int committed, int aborted, int each);
}
