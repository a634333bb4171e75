// Mistake: Rebalances only the topics that people created.
// Feedback: moves only the topics that it names
package org.partitionlab.exercises.offsets;

import java.util.List;
import org.partitionlab.course.Lab;

final class Answers {

    static void closeTheGap(Lab lab) throws Exception {
        lab.writeFile("topics.json", "{\"version\": 1, \"topics\": [{\"topic\": \"bills\"}]}");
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
