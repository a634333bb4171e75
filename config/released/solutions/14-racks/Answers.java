package org.partitionlab.exercises.racks;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.partitionlab.course.Lab;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Partition;

/** One way to solve 14-racks. Any answer that has the same effect on the cluster is as good. */
final class Answers {

    /** Task 1: return the partitions of "payments" that are offline when this rack is down, each as in payments-3. */
    static List<String> lostWithRack(Lab lab, String rack) throws Exception {
        List<Integer> down = lab.layout().brokers().stream()
                .filter(broker -> rack.equals(broker.rack()))
                .map(Broker::id)
                .toList();
        return lab.layout().partitions("payments").stream()
                .filter(partition -> down.containsAll(partition.replicas()))
                .map(Partition::name)
                .toList();
    }

    /**
     * Task 2: "payments" has two replicas of each partition. Make it survive the loss of any one rack, with the fewest
     * copies.
     */
    static void spreadOverRacks(Lab lab) throws Exception {
        Map<Integer, String> racks = new HashMap<>();
        lab.layout().brokers().forEach(broker -> racks.put(broker.id(), broker.rack()));
        List<String> entries = new ArrayList<>();
        for (Partition partition : lab.layout().partitions("payments")) {
            int leader = partition.replicas().get(0);
            int follower = partition.replicas().get(1);
            if (Objects.equals(racks.get(leader), racks.get(follower))) {
                int elsewhere = racks.keySet().stream()
                        .filter(id -> !Objects.equals(racks.get(id), racks.get(leader)))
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

    /** Task 3: a move of "ledger" is running. Stop it before it completes, and leave no throttle. */
    static void cancelMove(Lab lab) throws Exception {
        lab.run("kafka-reassign-partitions.sh --list");
        plan(lab, List.of("{\"topic\": \"ledger\", \"partition\": 0, \"replicas\": [1, 3]}"));
        lab.run("kafka-reassign-partitions.sh --cancel --reassignment-json-file plan.json");
    }

    /** Writes plan.json, with these entries for its partitions. */
    private static void plan(Lab lab, List<String> entries) {
        lab.writeFile("plan.json", "{\"version\": 1, \"partitions\": [\n" + String.join(",\n", entries) + "\n]}\n");
    }
}
