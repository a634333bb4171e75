// Mistake: First moves the whole topic onto broker 4 and only then runs the three steps.
// Feedback: Execute one proposal
// Varies: the number of copies
package org.partitionlab.exercises.rebalance;

import java.util.List;
import org.partitionlab.course.Lab;

final class Answers {

    static void rebalanceInvoices(Lab lab) throws Exception {
        execute(lab, generate(lab, "invoices", "4").get(1));
        lab.awaitReassignments();
        List<String> plans = generate(lab, "invoices", "1,2,3,4");
        execute(lab, plans.get(1));
        lab.awaitReassignments();
        verify(lab);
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

    static String verify(Lab lab) {
        return lab.run("kafka-reassign-partitions.sh --verify --reassignment-json-file plan.json")
                .output();
    }
}
