package org.partitionlab.exercises.offsets;

import org.partitionlab.course.AnswerMethods;
import org.partitionlab.course.Lab;
import org.partitionlab.course.Question;

/** What the tasks call: a method in Answers.java, a function in answers.sh, or you. */
interface Methods {

    Methods ANSWERS = AnswerMethods.of(Methods.class);

    @Question("Which partition of __consumer_offsets holds the commits of the group $1? The command hashcode"
            + " $1 prints that name's hash.")
    int partitionOf(String group);

    @Question("Which broker coordinates the group $1 now?")
    int coordinatorOf(Lab lab, String group);

    @Question("Spread __consumer_offsets over the four brokers.")
    void closeTheGap(Lab lab);
}
