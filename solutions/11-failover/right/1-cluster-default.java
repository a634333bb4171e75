// Route: Sets min.insync.replicas for the whole cluster, and writes acks=all as -1.
package org.partitionlab.exercises.failover;

import org.partitionlab.course.Lab;

final class Answers {

    static void createPayments(Lab lab) throws Exception {
        lab.run("kafka-configs.sh --alter --entity-type brokers --entity-default --add-config min.insync.replicas=2");
        lab.run("kafka-topics.sh --create --topic payments --replica-assignment 1:2:3");
    }

    static String acks() {
        return "-1";
    }
}
