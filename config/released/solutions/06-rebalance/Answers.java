package org.partitionlab.exercises.rebalance;

import java.util.List;
import org.partitionlab.course.Lab;

/** One way to solve 06-rebalance. Any answer that has the same effect on the cluster is as good. */
final class Answers {

    /**
     * Task 1: generate a plan for "invoices" on brokers 1 to 4, execute it, and verify that it is complete.
     *
     * <p>lab.writeFile(name, text) writes a file, and lab.run(command).output() is what a command printed.
     */
    static void rebalanceInvoices(Lab lab) throws Exception {
        lab.writeFile("topics.json", "{\"version\": 1, \"topics\": [{\"topic\": \"invoices\"}]}");
        String output = lab.run("kafka-reassign-partitions.sh --generate --topics-to-move-json-file topics.json"
                        + " --broker-list 1,2,3,4")
                .output();
        List<String> blocks =
                output.lines().filter(line -> line.startsWith("{")).toList();
        lab.writeFile("plan.json", blocks.get(1));
        lab.run("kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json");
        lab.awaitReassignments();
        lab.run("kafka-reassign-partitions.sh --verify --reassignment-json-file plan.json");
    }

    /**
     * Task 2: how many copies does a plan make?
     *
     * @param current each partition's replicas now, such as [[1, 2], [2, 3]]
     * @param planned each partition's replicas in the plan, in the same order
     */
    static int copies(List<List<Integer>> current, List<List<Integer>> planned) {
        int copies = 0;
        for (int partition = 0; partition < planned.size(); partition++) {
            for (Integer broker : planned.get(partition)) {
                if (!current.get(partition).contains(broker)) {
                    copies++;
                }
            }
        }
        return copies;
    }

    /**
     * Task 3: "shipments" has the replicas [1,2] [2,3] [3,1] [1,3] [2,1] [3,2]. Spread them evenly over brokers 1 to
     * 4, with the fewest copies.
     */
    static void balanceShipments(Lab lab) throws Exception {
        lab.writeFile("plan.json", """
                {"version": 1, "partitions": [
                  {"topic": "shipments", "partition": 0, "replicas": [1, 4]},
                  {"topic": "shipments", "partition": 1, "replicas": [2, 4]},
                  {"topic": "shipments", "partition": 2, "replicas": [3, 4]}
                ]}
                """);
        lab.run("kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json");
    }

    /**
     * Task 4: put every partition of "stock" back where it was before a plan was executed.
     *
     * @param executeOutput all that --execute printed at the time
     */
    static void rollBack(Lab lab, String executeOutput) throws Exception {
        String before = executeOutput
                .lines()
                .filter(line -> line.startsWith("{"))
                .findFirst()
                .orElseThrow();
        lab.writeFile("rollback.json", before);
        lab.run("kafka-reassign-partitions.sh --execute --reassignment-json-file rollback.json");
    }
}
