// Route: Creates trial topics until Kafka refuses one, and deletes them again.
package org.partitionlab.exercises.create;

import org.partitionlab.course.Lab;

final class Answers {

    static int highestFactor(Lab lab) throws Exception {
        int factor = 0;
        while (lab.run("kafka-topics.sh --create --topic trial --replication-factor " + (factor + 1))
                .succeeded()) {
            lab.run("kafka-topics.sh --delete --topic trial");
            factor++;
        }
        return factor;
    }
}
