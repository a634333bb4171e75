package org.partitionlab.exercises.disks;

import org.partitionlab.course.AnswerMethods;
import org.partitionlab.course.Lab;
import org.partitionlab.course.Question;

/** What the tasks call: a method in Answers.java, a function in answers.sh, or you. */
interface Methods {
    Methods ANSWERS = AnswerMethods.of(Methods.class);

    @Question("Move everything from $1 to $2.")
    void emptyDisk(Lab lab, String from, String to);

    @Question("Move video-0 to $1, under a throttle.")
    void moveVideo(Lab lab, String to);
}
