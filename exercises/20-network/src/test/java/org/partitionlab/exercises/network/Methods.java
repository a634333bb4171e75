package org.partitionlab.exercises.network;

import org.partitionlab.course.AnswerMethods;
import org.partitionlab.course.Lab;
import org.partitionlab.course.Question;

/** What the tasks call: a method in Answers.java, a function in answers.sh, or you. */
interface Methods {
    Methods ANSWERS = AnswerMethods.of(Methods.class);

    @Question("A producer with enable.idempotence=${1?true:false} and retries=$2 sends one record. The broker"
            + " handles each request, but replies are lost: $3 in a row. How many times is the"
            + " record in the partition?")
    int copiesAfterLostReplies(boolean idempotent, int retries, int lostReplies);

    @Question("Create payments, and change producer.properties.")
    void setUpPayments(Lab lab);

    @Question("Write the lost records to invoices again.")
    void sendLostAgain(Lab lab);
}
