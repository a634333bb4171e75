package org.partitionlab.exercises.alter;

import org.partitionlab.course.AnswerMethods;
import org.partitionlab.course.Lab;
import org.partitionlab.course.Question;

/** What the tasks call: a method in Answers.java, a function in answers.sh, or you. */
interface Methods {

    Methods ANSWERS = AnswerMethods.of(Methods.class);

    @Question("Grow orders to 7 partitions.")
    void growOrders(Lab lab);

    @Question("Give $1 $2 more partitions than it has.")
    void addPartitions(Lab lab, String topic, int extra);

    @Question("A key has the hash $1, and its topic grows from $2 partitions to $3. Does the key go to another"
            + " partition?")
    boolean keyMoves(int hash, int partitionsBefore, int partitionsAfter);
}
