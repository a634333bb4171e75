package org.partitionlab.exercises.protocols;

import org.partitionlab.course.AnswerMethods;
import org.partitionlab.course.Lab;
import org.partitionlab.course.Question;

/** What the tasks call: a method in Answers.java, a function in answers.sh, or you. */
interface Methods {
    Methods ANSWERS = AnswerMethods.of(Methods.class);

    @Question("A consumer polls $1 records at a time, and commits each batch ${3?before:after} the work. It"
            + " crashes when it has handled $2 records, and is started again. How many records are never handled?")
    int lostInCrash(int batch, int handled, boolean commitsFirst);

    @Question("And how many are handled twice?")
    int doubledInCrash(int batch, int handled, boolean commitsFirst);

    @Question("Change consumer.properties, so that resizer works through its backlog.")
    void endEvictions(Lab lab);

    @Question("Change consumer.properties, so that a restart of one instance disturbs no other.")
    void restartQuietly(Lab lab);

    @Question("Change consumer.properties, so that billing moves to the consumer protocol.")
    void changeProtocol(Lab lab);
}
