// Mistake: Gets its balance by deleting the topic and creating it again.
// Feedback: That destroys its records
package org.partitionlab.exercises.rebalance;

import org.partitionlab.course.Lab;

final class Answers {

    static void balanceShipments(Lab lab) throws Exception {
        lab.run("kafka-topics.sh --delete --topic shipments");
        lab.run("kafka-topics.sh --create --topic shipments --partitions 6 --replication-factor 2");
    }
}
