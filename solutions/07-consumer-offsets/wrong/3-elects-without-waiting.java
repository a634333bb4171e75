// Mistake: Elects straight after --execute, before broker 4 has its copies.
// Feedback: Once the moves are complete
// Varies: the leaders
package org.partitionlab.exercises.offsets;

import java.util.List;
import org.partitionlab.course.Lab;

final class Answers {

    static void closeTheGap(Lab lab) throws Exception {
        execute(lab, generate(lab, "__consumer_offsets").get(1), "");
        lab.run("kafka-leader-election.sh --election-type preferred --all-topic-partitions");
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
