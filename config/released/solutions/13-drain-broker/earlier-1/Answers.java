package org.partitionlab.exercises.drain;

import java.util.ArrayList;
import java.util.List;
import org.partitionlab.course.Lab;

/** One way to solve 13-drain-broker. Any answer that has the same effect on the cluster is as good. */
final class Answers {

    /** Task 1: the names of all topics that have a replica on this broker, in any order. */
    static List<String> topicsOn(Lab lab, int broker) throws Exception {
        return lab.layout().partitions().stream()
                .filter(partition -> partition.replicas().contains(broker))
                .map(partition -> partition.topic())
                .distinct()
                .toList();
    }

    /** Task 2, first step: move every replica off broker 4. Keep each factor, and make no needless copy. */
    static void drainBroker4(Lab lab) throws Exception {
        List<String> entries = new ArrayList<>();
        for (var partition : lab.layout().partitions()) {
            List<Integer> replicas = new ArrayList<>(partition.replicas());
            if (replicas.contains(4)) {
                // Starting at another broker each time shares the copies out.
                int newcomer = entries.size() % 3 + 1;
                while (replicas.contains(newcomer)) {
                    newcomer = newcomer % 3 + 1;
                }
                replicas.set(replicas.indexOf(4), newcomer);
                entries.add("{\"topic\": \"%s\", \"partition\": %d, \"replicas\": %s}"
                        .formatted(partition.topic(), partition.number(), replicas));
            }
        }
        lab.writeFile("plan.json", "{\"version\": 1, \"partitions\": [\n" + String.join(",\n", entries) + "\n]}");
        lab.run("kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json");
        lab.awaitReassignments();
    }

    /** Task 2, second step: stop broker 4, and unregister it. */
    static void retireBroker4(Lab lab) throws Exception {
        lab.stopBroker(4);
        lab.run("kafka-cluster.sh unregister --id 4");
    }
}
