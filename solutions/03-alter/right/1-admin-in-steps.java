// Route: Adds one partition at a time, through the Admin API.
package org.partitionlab.exercises.alter;

import java.util.Map;
import org.apache.kafka.clients.admin.NewPartitions;
import org.partitionlab.course.Lab;

final class Answers {

    static void growOrders(Lab lab) throws Exception {
        for (int count = 5; count <= 7; count++) {
            lab.admin().createPartitions(Map.of("orders", NewPartitions.increaseTo(count)));
        }
    }
}
