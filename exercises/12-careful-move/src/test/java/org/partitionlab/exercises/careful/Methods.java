package org.partitionlab.exercises.careful;

import org.partitionlab.course.AnswerMethods;
import org.partitionlab.course.Lab;
import org.partitionlab.course.Question;

/** What the tasks call: a method in Answers.java, a function in answers.sh, or you. */
interface Methods {

    Methods ANSWERS = AnswerMethods.of(Methods.class);

    @Question("Delete from events what archiver has read.")
    void trimEvents(Lab lab);

    @Question("Move logs to broker 4, under a throttle.")
    void moveLogs(Lab lab);

    @Question("Clean up after the move of logs.")
    void cleanUp(Lab lab);
}
