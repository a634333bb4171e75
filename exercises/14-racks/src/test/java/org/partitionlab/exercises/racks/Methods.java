package org.partitionlab.exercises.racks;

import java.util.List;
import org.partitionlab.course.AnswerMethods;
import org.partitionlab.course.Lab;
import org.partitionlab.course.Question;

/** What the tasks call: a method in Answers.java, a function in answers.sh, or you. */
interface Methods {
    Methods ANSWERS = AnswerMethods.of(Methods.class);

    @Question("Which partitions of payments are offline when the rack $1 is down?")
    List<String> lostWithRack(Lab lab, String rack);

    @Question("Make payments survive the loss of any one rack.")
    void spreadOverRacks(Lab lab);

    @Question("Stop the move of ledger.")
    void cancelMove(Lab lab);
}
