// Route: Names the replicas itself, and adds the retention afterwards.
package org.partitionlab.exercises.create;

import org.partitionlab.course.Lab;

final class Answers {

    static void createPayments(Lab lab) throws Exception {
        lab.run("kafka-topics.sh --create --topic payments --replica-assignment 1:2,2:3,3:1,1:3,2:1,3:2");
        lab.run("kafka-configs.sh --alter --topic payments --add-config retention.ms=86400000");
    }
}
