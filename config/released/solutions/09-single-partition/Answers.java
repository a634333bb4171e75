package org.partitionlab.exercises.single;

import java.util.List;
import org.partitionlab.course.Lab;

/** One way to solve 09-single-partition. Any answer that has the same effect on the cluster is as good. */
final class Answers {

    /**
     * Task 1: partition 2 of "tickets" has a replica on broker 1. Move that replica to broker 4, and nothing else.
     */
    static void moveTicketsReplica(Lab lab) throws Exception {
        lab.writeFile("plan.json", """
                {"version": 1, "partitions": [
                  {"topic": "tickets", "partition": 2, "replicas": [3, 4]}
                ]}
                """);
        lab.run("kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json");
    }

    /**
     * Task 2: which broker leads a partition after a reassignment?
     *
     * @param leader the broker that leads it before
     * @param newReplicas its list in the plan
     * @param election whether a preferred election follows, once the reassignment is complete
     */
    static int leaderAfter(int leader, List<Integer> newReplicas, boolean election) {
        return !election && newReplicas.contains(leader) ? leader : newReplicas.get(0);
    }

    /** Task 3: partition 1 of "quotes" has the replicas [2,3,1]. Make broker 1 lead it, and copy nothing. */
    static void changeQuotesLeader(Lab lab) throws Exception {
        lab.writeFile("plan.json", """
                {"version": 1, "partitions": [
                  {"topic": "quotes", "partition": 1, "replicas": [1, 2, 3]}
                ]}
                """);
        lab.run("kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json");
        lab.awaitReassignments();
        lab.run("kafka-leader-election.sh --election-type preferred --topic quotes --partition 1");
    }
}
