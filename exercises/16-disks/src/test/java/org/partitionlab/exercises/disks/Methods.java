package org.partitionlab.exercises.disks;

import org.partitionlab.course.AnswerMethods;
import org.partitionlab.course.Lab;
import org.partitionlab.course.Question;

/** What the tasks call: a method in Answers.java, a function in answers.sh, or you. */
interface Methods {
    Methods ANSWERS = AnswerMethods.of(Methods.class);

    /** Follows a sentence that names the variables. */
    String HOW_TO_USE = "\nBash puts a variable's value into your plan if you write the plan with: cat >plan.json <<EOF"
            + "\nType the plan after that line, and end with the line: EOF";

    @Question("Type: source paths.sh\nThat sets $from to the path of the disk to empty, and $to to the other's."
            + HOW_TO_USE + "\nMove everything from $from to $to.")
    void emptyDisk(Lab lab, String from, String to);

    @Question("Type: source paths.sh\nThat sets $to to the path of the other disk." + HOW_TO_USE
            + "\nMove video-0 to $to, under a throttle.")
    void moveVideo(Lab lab, String to);
}
