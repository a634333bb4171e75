package org.partitionlab.course;

import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.jspecify.annotations.Nullable;

/**
 * A record in a topic. (Java keeps the name {@code Record} for itself.)
 *
 * @param partition the partition that holds it
 * @param offset its position in that partition
 * @param key its key, or null if it has none
 * @param value its value
 */
public record Message(
        int partition,
        long offset,
        @Nullable String key,
        @Nullable String value) {

    static List<Message> of(List<ConsumerRecord<String, String>> records) {
        return records.stream()
                .map(record -> new Message(record.partition(), record.offset(), record.key(), record.value()))
                .toList();
    }
}
