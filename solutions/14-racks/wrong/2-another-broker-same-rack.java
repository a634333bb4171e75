package org.partitionlab.exercises.racks;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.partitionlab.course.Lab;
import org.partitionlab.layout.Partition;
// Mistake: Takes any other broker for another rack.
// Feedback: which are all in the rack

final class Answers {
    static void spreadOverRacks(Lab lab) throws Exception {
        Map<Integer, String> racks = new HashMap<>();
        lab.layout().brokers().forEach(broker -> racks.put(broker.id(), broker.rack()));
        List<String> entries = new ArrayList<>();
        for (Partition partition : lab.layout().partitions("payments")) {
            int leader = partition.replicas().get(0);
            int follower = partition.replicas().get(1);
            if (partition.number() == 0) {
                int elsewhere = racks.keySet().stream()
                        .filter(id -> id != leader && racks.get(id).equals(racks.get(leader)))
                        .findFirst()
                        .orElseThrow();
                entries.add("{\"topic\": \"payments\", \"partition\": %d, \"replicas\": [%d, %d]}"
                        .formatted(partition.number(), leader, elsewhere));
            }
        }
        plan(lab, entries);
        lab.run("kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json");
        lab.awaitReassignments();
        lab.run("kafka-reassign-partitions.sh --verify --reassignment-json-file plan.json");
    }

    /** Writes plan.json, with these entries for its partitions. */
    private static void plan(Lab lab, List<String> entries) {
        lab.writeFile("plan.json", "{\"version\": 1, \"partitions\": [\n" + String.join(",\n", entries) + "\n]}\n");
    }
}
