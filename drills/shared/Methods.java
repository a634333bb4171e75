package org.partitionlab.drills;

import org.partitionlab.course.AnswerMethods;
import org.partitionlab.course.Lab;
import org.partitionlab.course.Question;

/** What a drill calls: you, or a script. */
interface Methods {
    Methods ANSWERS = AnswerMethods.of(Methods.class);

    @Question("A colleague writes: \"$1\"")
    void repair(Lab lab, String symptom);
}
