// Mistake: First executes a plan that reorders a correct list and elects, so audit-0 ends with another leader.
// Feedback: all the time
package org.partitionlab.exercises.duplicate;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.admin.NewPartitionReassignment;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.course.Lab;

final class Answers {

    static void repairPlan(Lab lab) throws Exception {
        move(lab, "audit", 0, 2, 1, 3);
        lab.awaitReassignments();
        electAll(lab);
        execute(
                lab,
                "",
                List.of(
                        entry("audit", 0, List.of(1, 2, 3)),
                        entry("audit", 1, List.of(2, 3, 4)),
                        entry("audit", 2, List.of(3, 4, 1)),
                        entry("audit", 3, List.of(4, 2, 1))));
    }

    static String entry(String t, int p, List<Integer> r) {
        return "{\"topic\":\"" + t + "\",\"partition\":" + p + ",\"replicas\":" + r + "}";
    }

    static void execute(Lab lab, String flags, List<String> e) {
        lab.writeFile("mine.json", plan(e));
        lab.run("kafka-reassign-partitions.sh --reassignment-json-file mine.json --execute " + flags);
    }

    static void move(Lab lab, String t, int p, Integer... r) throws Exception {
        lab.admin()
                .alterPartitionReassignments(
                        Map.of(new TopicPartition(t, p), Optional.of(new NewPartitionReassignment(List.of(r)))))
                .all()
                .get();
    }

    static void electAll(Lab lab) {
        lab.run("kafka-leader-election.sh --election-type preferred --all-topic-partitions");
    }

    static String plan(List<String> e) {
        return "{\"version\":1,\"partitions\":[" + String.join(",", e) + "]}";
    }
}
