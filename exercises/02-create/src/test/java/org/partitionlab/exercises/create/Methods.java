package org.partitionlab.exercises.create;

import java.util.List;
import org.partitionlab.course.AnswerMethods;
import org.partitionlab.course.Lab;
import org.partitionlab.course.Question;

/** What the tasks call: a method in Answers.java, a function in answers.sh, or you. */
interface Methods {

    Methods ANSWERS = AnswerMethods.of(Methods.class);

    @Question("Create payments.")
    void createPayments(Lab lab);

    @Question("Does Kafka refuse to create a topic with the name \"$1\"?")
    boolean isRefused(String name, List<String> existing);

    @Question("What is the highest replication factor that the cluster allows now?")
    int highestFactor(Lab lab);
}
