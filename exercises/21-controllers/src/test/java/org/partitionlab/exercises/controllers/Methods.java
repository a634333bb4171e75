package org.partitionlab.exercises.controllers;

import org.partitionlab.course.AnswerMethods;
import org.partitionlab.course.Lab;
import org.partitionlab.course.Question;

/** What the tasks call: a method in Answers.java, a function in answers.sh, or you. */
interface Methods {
    Methods ANSWERS = AnswerMethods.of(Methods.class);

    @Question("A cluster has $1 controllers, with $2 of them down. All brokers are running. Can you $3?")
    boolean worksWithControllersDown(int controllers, int down, String action);

    @Question("Restart brokers 1 to 3, and controllers 1000 to 1002.")
    void restartEveryNode(Lab lab);

    @Question("Make the controller with the new disk a voter again.")
    void replaceVoter(Lab lab);
}
