// Route: Asks the Admin API until no reassignment is left.
package org.partitionlab.exercises.rebalance;

import java.util.List;
import org.partitionlab.course.Lab;

final class Answers {

    static void rebalanceInvoices(Lab lab) throws Exception {
        execute(lab, generate(lab, "invoices").get(1), "");
        while (!lab.admin().listPartitionReassignments().reassignments().get().isEmpty()) {
            Thread.yield();
        }
    }

    static List<String> generate(Lab lab, String topic) {
        lab.writeFile("topics.json", "{\"version\": 1, \"topics\": [{\"topic\": \"" + topic + "\"}]}");
        return lab.run("kafka-reassign-partitions.sh --generate --topics-to-move-json-file topics.json"
                        + " --broker-list 1,2,3,4")
                .output()
                .lines()
                .filter(line -> line.startsWith("{"))
                .toList();
    }

    static void execute(Lab lab, String plan, String options) {
        lab.writeFile("plan.json", plan);
        lab.run("kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json" + options);
    }
}
