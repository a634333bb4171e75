// Mistake: Restarts the leader instead of running an election.
// Feedback: Your answer stopped broker 2
package org.partitionlab.exercises.single;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.admin.NewPartitionReassignment;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.course.Lab;

final class Answers {

    static void changeQuotesLeader(Lab lab) throws Exception {
        move(lab, "quotes", 1, 1, 2, 3);
        lab.stopBroker(2);
        lab.restartBroker(2);
        lab.awaitInSync();
    }

    static void move(Lab lab, String topic, int partition, Integer... replicas) {
        lab.admin()
                .alterPartitionReassignments(Map.of(
                        new TopicPartition(topic, partition),
                        Optional.of(new NewPartitionReassignment(List.of(replicas)))));
    }
}
