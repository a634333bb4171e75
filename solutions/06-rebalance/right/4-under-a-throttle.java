// Route: Rolls back under a throttle, and removes it with --verify.
package org.partitionlab.exercises.rebalance;

import org.partitionlab.course.Lab;

final class Answers {

    static void rollBack(Lab lab, String executeOutput) throws Exception {
        lab.writeFile(
                "back.json", executeOutput.substring(executeOutput.indexOf('{'), executeOutput.lastIndexOf('}') + 1));
        lab.run("kafka-reassign-partitions.sh --execute --reassignment-json-file back.json --throttle 9000000");
        lab.awaitReassignments();
        lab.run("kafka-reassign-partitions.sh --verify --reassignment-json-file back.json");
    }
}
