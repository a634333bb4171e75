package org.partitionlab.layout;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ListTopicsOptions;
import org.apache.kafka.clients.admin.PartitionReassignment;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.Node;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.TopicPartitionInfo;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.jspecify.annotations.Nullable;
import org.partitionlab.support.internal.KafkaReply;

/** Takes a {@link Layout} through the Admin API. */
final class LayoutReader {
    private LayoutReader() {}

    static Layout read(Admin admin) {
        var nodes = admin.describeCluster().nodes();
        var names = admin.listTopics(new ListTopicsOptions().listInternal(true)).names();
        Map<TopicPartition, PartitionReassignment> moves =
                KafkaReply.get(admin.listPartitionReassignments().reassignments());
        List<TopicDescription> topics = admin.describeTopics(KafkaReply.get(names)).topicNameValues().values().stream()
                .flatMap(described -> unlessDeleted(described).stream())
                .toList();
        return from(KafkaReply.get(nodes), topics, moves);
    }

    static Layout from(
            Collection<Node> nodes,
            Collection<TopicDescription> topics,
            Map<TopicPartition, PartitionReassignment> moves) {
        List<Partition> partitions = new ArrayList<>();
        for (TopicDescription topic : topics) {
            for (TopicPartitionInfo info : topic.partitions()) {
                partitions.add(
                        partition(topic.name(), info, moves.get(new TopicPartition(topic.name(), info.partition()))));
            }
        }
        return new Layout(
                nodes.stream()
                        .map(node -> new Broker(node.id(), node.rack(), true))
                        .toList(),
                partitions);
    }

    private static Partition partition(String topic, TopicPartitionInfo info, @Nullable PartitionReassignment move) {
        int leader = info.leader() == null ? Partition.NO_LEADER : info.leader().id();
        // The controller lists the moves and a broker describes the topic, a moment apart. For a partition that is
        // moving, the controller's replica list is the one that agrees with its adding and removing lists.
        return new Partition(
                topic,
                info.partition(),
                leader,
                move == null ? ids(info.replicas()) : move.replicas(),
                ids(info.isr()),
                move == null ? List.of() : move.addingReplicas(),
                move == null ? List.of() : move.removingReplicas());
    }

    private static List<Integer> ids(List<Node> nodes) {
        return nodes.stream().map(Node::id).toList();
    }

    private static Optional<TopicDescription> unlessDeleted(KafkaFuture<TopicDescription> described) {
        try {
            return Optional.of(KafkaReply.get(described));
        } catch (UnknownTopicOrPartitionException deletedSinceItWasListed) {
            return Optional.empty();
        }
    }
}
