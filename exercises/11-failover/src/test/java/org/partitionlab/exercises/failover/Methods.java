package org.partitionlab.exercises.failover;

import java.util.List;
import org.partitionlab.course.AnswerMethods;
import org.partitionlab.course.Lab;
import org.partitionlab.course.Question;

/** What the tasks call: a method in Answers.java, a function in answers.sh, or you. */
interface Methods {

    Methods ANSWERS = AnswerMethods.of(Methods.class);

    @Question("First, create payments.")
    void createPayments(Lab lab);

    @Question("Which acks setting do its producers need: 0, 1 or all?")
    String acks();

    @Question("A partition has the leader $1, the replicas $2 and the ISR $3. Broker $4 stops. Which broker"
            + " leads then? Answer -1 for none.")
    int leaderAfterStop(int leader, List<Integer> replicas, List<Integer> isr, int stopped);

    @Question("Start broker 1, and have it lead its partitions again.")
    void restoreLeadership(Lab lab);
}
