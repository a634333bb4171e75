package org.partitionlab.exercises.duplicate;

import org.partitionlab.course.Lab;

/** One way to solve 08-duplicate-replica. Any answer that has the same effect on the cluster is as good. */
final class Answers {

    /**
     * Task 1: Kafka refuses the file "plan.json", which should give each partition of "audit" three replicas. Repair
     * it, and execute it.
     *
     * <p>lab.readFile("plan.json") is its text.
     */
    static void repairPlan(Lab lab) throws Exception {
        lab.writeFile("plan.json", lab.readFile("plan.json").replace("[4, 2, 4]", "[4, 2, 1]"));
        lab.run("kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json");
    }

    /** Task 2: give each partition of "ledger" three replicas. Keep its records, and keep each leader for good. */
    static void raiseLedger(Lab lab) throws Exception {
        lab.writeFile("plan.json", """
                {"version": 1, "partitions": [
                  {"topic": "ledger", "partition": 0, "replicas": [3, 4, 1]},
                  {"topic": "ledger", "partition": 1, "replicas": [1, 2, 3]},
                  {"topic": "ledger", "partition": 2, "replicas": [4, 1, 2]},
                  {"topic": "ledger", "partition": 3, "replicas": [2, 3, 4]}
                ]}
                """);
        lab.run("kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json");
    }

    /** Task 3: with one plan, take both partitions of "sessions" off broker 1, and give each two replicas. */
    static void moveAndRaiseSessions(Lab lab) throws Exception {
        lab.writeFile("plan.json", """
                {"version": 1, "partitions": [
                  {"topic": "sessions", "partition": 0, "replicas": [2, 3]},
                  {"topic": "sessions", "partition": 1, "replicas": [4, 2]}
                ]}
                """);
        lab.run("kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json");
    }
}
