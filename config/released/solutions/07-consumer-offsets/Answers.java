package org.partitionlab.exercises.offsets;

import java.util.List;
import org.partitionlab.course.Lab;

/** One way to solve 07-consumer-offsets. Any answer that has the same effect on the cluster is as good. */
final class Answers {

    /** Task 1: which of the 50 partitions of __consumer_offsets holds this group's commits? */
    static int partitionOf(String group) {
        return Math.abs(group.hashCode() % 50);
    }

    /** Task 2: which broker coordinates this group now? */
    static int coordinatorOf(Lab lab, String group) throws Exception {
        return lab.layout().partition("__consumer_offsets", partitionOf(group)).leader();
    }

    /** Task 3: spread __consumer_offsets over brokers 1 to 4: 37 or 38 replicas each, and 12 or 13 leaders. */
    static void closeTheGap(Lab lab) throws Exception {
        lab.writeFile("topics.json", "{\"version\": 1, \"topics\": [{\"topic\": \"__consumer_offsets\"}]}");
        String output = lab.run("kafka-reassign-partitions.sh --generate --topics-to-move-json-file topics.json"
                        + " --broker-list 1,2,3,4")
                .output();
        List<String> blocks =
                output.lines().filter(line -> line.startsWith("{")).toList();
        lab.writeFile("plan.json", blocks.get(1));
        lab.run("kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json");
        lab.awaitReassignments();
        lab.run("kafka-leader-election.sh --election-type preferred --all-topic-partitions");
    }
}
