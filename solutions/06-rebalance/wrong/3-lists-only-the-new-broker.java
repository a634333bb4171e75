// Mistake: Lists only broker 4, which lowers the factor.
// Feedback: A plan lists all of a partition's replicas
package org.partitionlab.exercises.rebalance;

import org.partitionlab.course.Lab;

final class Answers {

    static void balanceShipments(Lab lab) throws Exception {
        lab.writeFile("plan.json", """
                {"version": 1, "partitions": [
                  {"topic": "shipments", "partition": 0, "replicas": [4]},
                  {"topic": "shipments", "partition": 1, "replicas": [4]},
                  {"topic": "shipments", "partition": 2, "replicas": [4]}
                ]}
                """);
        lab.run("kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json");
    }
}
