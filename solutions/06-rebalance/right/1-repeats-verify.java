// Route: Saves the proposal from a file, and repeats --verify until nothing is in progress.
package org.partitionlab.exercises.rebalance;

import org.partitionlab.course.Lab;

final class Answers {

    static void rebalanceInvoices(Lab lab) throws Exception {
        lab.writeFile("topics.json", "{\"version\": 1, \"topics\": [{\"topic\": \"invoices\"}]}");
        String tool = "kafka-reassign-partitions.sh ";
        lab.run(tool + "--generate --topics-to-move-json-file topics.json --broker-list 1,2,3,4 > both.txt");
        String both = lab.readFile("both.txt");
        lab.writeFile("plan.json", both.substring(both.lastIndexOf("{\"version\"")));
        lab.run(tool + "--execute --reassignment-json-file plan.json");
        String said;
        do {
            said = lab.run(tool + "--verify --reassignment-json-file plan.json").stdout();
        } while (said.contains("in progress"));
    }
}
