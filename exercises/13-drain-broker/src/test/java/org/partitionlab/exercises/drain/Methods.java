package org.partitionlab.exercises.drain;

import java.util.List;
import org.partitionlab.course.AnswerMethods;
import org.partitionlab.course.Lab;
import org.partitionlab.course.Question;

/** What the tasks call: a method in Answers.java, a function in answers.sh, or you. */
interface Methods {

    Methods ANSWERS = AnswerMethods.of(Methods.class);

    @Question("Which topics have a replica on broker $1 now?")
    List<String> topicsOn(Lab lab, int broker);

    @Question("First, move every replica off broker 4. Leave it running.")
    void drainBroker4(Lab lab);

    @Question("Broker 4 is empty. Now stop it, and unregister it.")
    void retireBroker4(Lab lab);
}
