package org.partitionlab.exercises.grow;

import java.util.List;
import java.util.OptionalInt;
import org.partitionlab.course.AnswerMethods;
import org.partitionlab.course.Lab;
import org.partitionlab.course.Question;

/** What the tasks call: a method in Answers.java, a function in answers.sh, or you. */
interface Methods {
    Methods ANSWERS = AnswerMethods.of(Methods.class);

    @Question("Prepare the start of mailer.")
    void prepareMailer(Lab lab);

    @Question("Grow orders to $1 partitions, so that billing handles each record once.")
    void growUnderTraffic(Lab lab, int partitions);

    @Question("Which keys of accounts are in more than one partition?")
    List<String> splitKeys(Lab lab);

    @Question("A partition has $1 records when a group begins to read it. The group has auto.offset.reset=$2,"
            + " and its committed offset there is ${3:-none}. How many of those records does it skip?")
    int recordsSkipped(int records, String reset, OptionalInt committed);
}
