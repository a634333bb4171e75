package org.partitionlab.cluster.internal;

import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.support.internal.Polling;

/** The one way to read partitions to their end. */
public final class ToTheEnd {

    private static final Duration POLL = Duration.ofMillis(50);

    private ToTheEnd() {}

    /**
     * Assigns the partitions, and reads them at least as far as they go now. The consumer's own settings say where it
     * starts, and whether it sees open transactions. Returns those that were not read to their end within the limit.
     */
    public static <K, V> List<TopicPartition> read(
            org.apache.kafka.clients.consumer.Consumer<K, V> consumer,
            Collection<TopicPartition> partitions,
            Duration limit,
            Consumer<ConsumerRecord<K, V>> each) {
        if (partitions.isEmpty()) {
            return List.of();
        }
        consumer.assign(partitions);
        Map<TopicPartition, Long> ends = consumer.endOffsets(partitions, limit);
        Supplier<List<TopicPartition>> behind = () -> partitions.stream()
                .filter(partition -> consumer.position(partition) < ends.getOrDefault(partition, 0L))
                .toList();
        return Polling.every(Duration.ofNanos(1))
                .atMost(limit)
                .until(
                        () -> {
                            if (!behind.get().isEmpty()) {
                                consumer.poll(POLL).forEach(each);
                            }
                            return behind.get();
                        },
                        List::isEmpty);
    }
}
