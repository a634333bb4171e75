package org.partitionlab.planner.internal.model;

import java.util.List;
import java.util.stream.Stream;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.layout.Partition;

/**
 * One entry of a plan: the replicas that a partition is to have, preferred leader first.
 *
 * @param topic the topic's name
 * @param partition the partition's number
 * @param replicas broker ids
 */
public record Move(String topic, int partition, List<Integer> replicas) {

    public Move {
        replicas = List.copyOf(replicas);
    }

    /** The entry that leaves the partition as it is. */
    public static Move of(Partition partition) {
        return new Move(partition.topic(), partition.number(), partition.replicas());
    }

    public static TopicPartition idOf(Partition partition) {
        return new TopicPartition(partition.topic(), partition.number());
    }

    /** The brokers of the old list and of the new. */
    public List<Integer> involves(Partition was) {
        return Stream.concat(was.replicas().stream(), replicas.stream())
                .distinct()
                .toList();
    }

    public TopicPartition topicPartition() {
        return new TopicPartition(topic, partition);
    }

    /** Kafka waits for the replicas that a move adds. One that stays is taken to be no more in sync than it was. */
    public List<Integer> inSyncAfter(Partition was) {
        return replicas.stream()
                .filter(broker -> was.isr().contains(broker) || !was.replicas().contains(broker))
                .toList();
    }

    /** The name that Kafka uses, such as {@code orders-2}. */
    public String name() {
        return topic + "-" + partition;
    }
}
