package org.partitionlab.exercises.shrink;

import org.partitionlab.course.AnswerMethods;
import org.partitionlab.course.Lab;
import org.partitionlab.course.Question;

/** What the tasks call: a method in Answers.java, a function in answers.sh, or you. */
interface Methods {

    Methods ANSWERS = AnswerMethods.of(Methods.class);

    @Question("A topic's partition count is $1. Does Kafka accept --alter --partitions $2?")
    boolean isAccepted(int current, int requested);

    @Question("Copy clicks to clicks-v2.")
    void migrateClicks(Lab lab);

    @Question("Complete visits-v2, and then delete visits.")
    void retireVisits(Lab lab);
}
