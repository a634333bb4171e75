// Route: Sets the throttle through the Admin API, and removes it after the move.
package org.partitionlab.exercises.careful;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.NewPartitionReassignment;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.ConfigResource;
import org.partitionlab.course.Lab;

final class Answers {

    static void moveLogs(Lab lab) throws Exception {
        throttle(lab, AlterConfigOp.OpType.SET);
        move(lab, "logs", 0, 4);
        lab.awaitReassignments();
        throttle(lab, AlterConfigOp.OpType.DELETE);
    }

    static void move(Lab lab, String topic, int partition, Integer... replicas) {
        lab.admin()
                .alterPartitionReassignments(Map.of(
                        new TopicPartition(topic, partition),
                        Optional.of(new NewPartitionReassignment(List.of(replicas)))));
    }

    static void throttle(Lab lab, AlterConfigOp.OpType op) throws Exception {
        Collection<AlterConfigOp> rates = List.of(
                new AlterConfigOp(new ConfigEntry("leader.replication.throttled.rate", "5000000"), op),
                new AlterConfigOp(new ConfigEntry("follower.replication.throttled.rate", "5000000"), op));
        Collection<AlterConfigOp> replicas = List.of(
                new AlterConfigOp(new ConfigEntry("leader.replication.throttled.replicas", "0:1"), op),
                new AlterConfigOp(new ConfigEntry("follower.replication.throttled.replicas", "0:4"), op));
        lab.admin()
                .incrementalAlterConfigs(Map.of(
                        new ConfigResource(ConfigResource.Type.BROKER, "1"), rates,
                        new ConfigResource(ConfigResource.Type.BROKER, "4"), rates,
                        new ConfigResource(ConfigResource.Type.TOPIC, "logs"), replicas))
                .all()
                .get();
    }
}
