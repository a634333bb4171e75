package org.partitionlab.exercises.careful;

import org.partitionlab.course.Lab;

/** One way to solve 12-careful-move. Any answer that has the same effect on the cluster is as good. */
final class Answers {

    /**
     * Task 1: "events" has 700 records, 14 minutes apart. Delete what the group "archiver" has read, and nothing that
     * it has not.
     */
    static void trimEvents(Lab lab) throws Exception {
        // The lag is 400 records of 14 minutes, so the oldest unread record is 3.9 days old.
        lab.run("kafka-consumer-groups.sh --describe --group archiver");
        lab.run("kafka-configs.sh --alter --topic events --add-config retention.ms=" + 4 * 86_400_000L);
        // The lab has waited until Kafka deleted the segments. On a real cluster, check that before you go on.
        lab.run("kafka-get-offsets.sh --topic events --time earliest");
        lab.run("kafka-configs.sh --alter --topic events --delete-config retention.ms");
    }

    /**
     * Task 2: move the one partition of "logs" from broker 1 to broker 4, at no more than 5,000,000 bytes a second.
     */
    static void moveLogs(Lab lab) throws Exception {
        lab.writeFile("plan.json", """
                {"version": 1, "partitions": [
                  {"topic": "logs", "partition": 0, "replicas": [4]}
                ]}
                """);
        lab.run("kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json --throttle 5000000");
        lab.awaitReassignments();
        lab.run("kafka-reassign-partitions.sh --verify --reassignment-json-file plan.json");
    }

    /**
     * Task 3: the move in "plan.json" is complete. Leave no throttle, and give "logs" the default retention again.
     */
    static void cleanUp(Lab lab) throws Exception {
        lab.run("kafka-reassign-partitions.sh --verify --reassignment-json-file plan.json");
        lab.run("kafka-configs.sh --alter --topic logs --delete-config retention.ms");
    }
}
