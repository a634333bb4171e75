package org.partitionlab.exercises.defaults;

import java.util.OptionalInt;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.course.AnswerMethods;
import org.partitionlab.course.Lab;
import org.partitionlab.course.Question;

/** What the tasks call: a method in Answers.java, a function in answers.sh, or you. */
interface Methods {

    Methods ANSWERS = AnswerMethods.of(Methods.class);

    @Question("How many partitions does $1 have?")
    int countPartitions(Lab lab, String topic);

    @Question("The controller has num.partitions=$1, the broker has num.partitions=$2, and --partitions is"
            + " ${3:-not given}. How many partitions does --create give a topic?")
    int partitionsOfNewTopic(int controllerDefault, int brokerDefault, OptionalInt flag);

    @Question("With which settings should the cluster start? key=value is for all nodes, controller:key=value"
            + " for the controller, and 2:key=value for broker 2.")
    void configureFourByDefault(LabCluster.Builder cluster);

    @Question("The cluster has started with your settings. Create sms.send, without --partitions.")
    void createSmsTopic(Lab lab);
}
