// Mistake: Places all the replicas again, as --generate does.
// Feedback: where 3 are enough
package org.partitionlab.exercises.rebalance;

import org.partitionlab.course.Lab;

final class Answers {

    static void balanceShipments(Lab lab) throws Exception {
        lab.writeFile("plan.json", """
                {"version": 1, "partitions": [
                  {"topic": "shipments", "partition": 0, "replicas": [1, 2]},
                  {"topic": "shipments", "partition": 1, "replicas": [3, 4]},
                  {"topic": "shipments", "partition": 2, "replicas": [1, 2]},
                  {"topic": "shipments", "partition": 3, "replicas": [3, 4]},
                  {"topic": "shipments", "partition": 4, "replicas": [1, 2]},
                  {"topic": "shipments", "partition": 5, "replicas": [3, 4]}
                ]}
                """);
        lab.run("kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json");
    }
}
