// Mistake: Verifies by listing the reassignments of a misspelt topic, which is always empty.
// Feedback: no --verify said
package org.partitionlab.exercises.rebalance;

import java.util.List;
import java.util.Set;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.course.Lab;

final class Answers {

    static void rebalanceInvoices(Lab lab) throws Exception {
        List<String> plans = generate(lab, "invoices", "1,2,3,4");
        execute(lab, plans.get(1));
        lab.awaitReassignments();
        lab.admin()
                .listPartitionReassignments(Set.of(new TopicPartition("invoice", 0)))
                .reassignments()
                .get();
    }

    static List<String> generate(Lab lab, String topic, String brokers) {
        lab.writeFile("topics.json", "{\"version\":1,\"topics\":[{\"topic\":\"" + topic + "\"}]}");
        return lab.run("kafka-reassign-partitions.sh --generate --topics-to-move-json-file topics.json --broker-list "
                        + brokers)
                .output()
                .lines()
                .filter(line -> line.startsWith("{"))
                .toList();
    }

    static void execute(Lab lab, String plan) {
        lab.writeFile("plan.json", plan);
        lab.run("kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json");
    }
}
