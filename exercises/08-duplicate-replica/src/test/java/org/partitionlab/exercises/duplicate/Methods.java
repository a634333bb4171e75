package org.partitionlab.exercises.duplicate;

import org.partitionlab.course.AnswerMethods;
import org.partitionlab.course.Lab;
import org.partitionlab.course.Question;

/** What the tasks call: a method in Answers.java, a function in answers.sh, or you. */
interface Methods {

    Methods ANSWERS = AnswerMethods.of(Methods.class);

    @Question("Repair plan.json, and execute it.")
    void repairPlan(Lab lab);

    @Question("Give each partition of ledger three replicas.")
    void raiseLedger(Lab lab);

    @Question("Move sessions and raise its factor, with one plan.")
    void moveAndRaiseSessions(Lab lab);
}
