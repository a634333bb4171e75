package org.partitionlab.exercises.unclean;

import org.partitionlab.course.AnswerMethods;
import org.partitionlab.course.Lab;
import org.partitionlab.course.Question;

/** What the tasks call: a method in Answers.java, a function in answers.sh, or you. */
interface Methods {
    Methods ANSWERS = AnswerMethods.of(Methods.class);

    @Question("Bring orders back, with every record.")
    void restoreOrders(Lab lab);

    @Question("The last offset that Kafka acknowledged in clicks is $1. Bring clicks back. How many records are lost?")
    long restoreClicks(Lab lab, long lastAcknowledged);

    @Question("Set the offset of billing.")
    void rescueBilling(Lab lab);
}
