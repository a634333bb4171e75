package org.partitionlab.rehearsal.internal.inside;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.support.internal.Causes;

/** Finds out whether topics take a record, and give it back. */
record TopicProbe(ClientMaker maker) {
    /** Returns the errors, by topic. */
    Map<String, String> writeAndRead(List<String> topics) {
        Map<String, String> errors = new ConcurrentHashMap<>();
        Map<TopicPartition, Long> unread = new ConcurrentHashMap<>();
        String limit = Long.toString(ClientMaker.LIMIT.toMillis());
        try (var producer = maker.producer(Map.of("delivery.timeout.ms", limit, "max.block.ms", limit))) {
            for (String topic : topics) {
                var unused = producer.send(new ProducerRecord<>(topic, 0, "key", "value"), (written, error) -> {
                    if (error == null) {
                        unread.put(new TopicPartition(topic, 0), written.offset());
                    } else {
                        errors.put(topic, Causes.words(error));
                    }
                });
            }
        }
        String why = "The record was acknowledged, and did not come back.";
        try (var consumer = maker.consumer(Map.of())) {
            consumer.assign(Set.copyOf(unread.keySet()));
            unread.forEach(consumer::seek);
            ClientMaker.until(() -> {
                if (!unread.isEmpty()) {
                    consumer.poll(ClientMaker.POLL).partitions().forEach(unread::remove);
                }
                return unread.isEmpty();
            });
        } catch (KafkaException e) {
            why = Causes.words(e);
        }
        for (TopicPartition partition : unread.keySet()) {
            errors.put(partition.topic(), why);
        }
        return errors;
    }
}
