// Mistake: Removes broker 4 from the lists first, and adds the new replicas afterwards.
// Feedback: at one point only
// Varies: the partition
package org.partitionlab.exercises.drain;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.admin.NewPartitionReassignment;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.course.Lab;

final class Answers {

    static void drainBroker4(Lab lab) throws Exception {
        var target = drain(lab, null);
        Map<TopicPartition, Optional<NewPartitionReassignment>> drop = new HashMap<>();
        for (var p : lab.layout().partitions()) {
            if (p.replicas().contains(4) && p.replicas().size() > 1) {
                drop.put(
                        new TopicPartition(p.topic(), p.number()),
                        Optional.of(new NewPartitionReassignment(
                                p.replicas().stream().filter(b -> b != 4).toList())));
            }
        }
        lab.admin().alterPartitionReassignments(drop);
        lab.awaitReassignments();
        lab.admin().alterPartitionReassignments(target);
        lab.awaitReassignments();
    }

    static void retireBroker4(Lab lab) throws Exception {
        lab.stopBroker(4);
        lab.run("kafka-cluster.sh unregister --id 4");
    }

    static Map<TopicPartition, Optional<NewPartitionReassignment>> drain(Lab lab, String topic) {
        Map<TopicPartition, Optional<NewPartitionReassignment>> moves = new HashMap<>();
        for (var p : lab.layout().partitions()) {
            List<Integer> list = new ArrayList<>(p.replicas());
            if (list.contains(4) && (topic == null || topic.equals(p.topic()))) {
                list.set(list.indexOf(4), !list.contains(1) ? 1 : !list.contains(2) ? 2 : 3);
                moves.put(new TopicPartition(p.topic(), p.number()), Optional.of(new NewPartitionReassignment(list)));
            }
        }
        return moves;
    }
}
