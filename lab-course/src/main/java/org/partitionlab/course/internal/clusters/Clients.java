package org.partitionlab.course.internal.clusters;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.Deserializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.internal.ClientSettings;
import org.partitionlab.cluster.internal.ToTheEnd;

/** A plain producer and consumer of text, with the waiting done. */
public final class Clients {
    private static final Duration LIMIT = Duration.ofSeconds(30);

    private Clients() {}

    public static Producer<String, String> newProducer(LabCluster cluster, Map<String, String> overrides) {
        Map<String, Object> settings = ClientSettings.producer(addressOf(cluster));
        settings.put("max.block.ms", Long.toString(LIMIT.toMillis()));
        settings.putAll(overrides);
        return new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer());
    }

    public static KafkaConsumer<String, String> newConsumer(LabCluster cluster, Map<String, String> overrides) {
        Map<String, Object> settings = ClientSettings.consumer(addressOf(cluster));
        settings.putAll(overrides);
        return new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer());
    }

    /** A new client should see every change that was made so far. */
    private static String addressOf(LabCluster cluster) {
        cluster.awaitMetadata();
        return cluster.bootstrapServers();
    }

    /** Every committed record that the topic has now, partition by partition. */
    public static List<ConsumerRecord<String, String>> read(LabCluster cluster, String topic) {
        cluster.awaitMetadata();
        List<TopicPartition> partitions = cluster.layout().partitions(topic).stream()
                .map(partition -> new TopicPartition(topic, partition.number()))
                .toList();
        if (partitions.isEmpty()) {
            throw new IllegalArgumentException("There is no topic " + topic + " to consume from.");
        }
        return read(cluster, partitions, new StringDeserializer());
    }

    /** The same of these partitions, which must be online. */
    public static <T> List<ConsumerRecord<T, T>> read(
            LabCluster cluster, List<TopicPartition> partitions, Deserializer<T> form) {
        if (partitions.isEmpty()) {
            return List.of();
        }
        Map<String, Object> settings = ClientSettings.consumer(addressOf(cluster));
        settings.put("isolation.level", "read_committed");
        try (KafkaConsumer<T, T> consumer = new KafkaConsumer<>(settings, form, form)) {
            List<ConsumerRecord<T, T>> read = new ArrayList<>();
            List<TopicPartition> behind = ToTheEnd.read(consumer, partitions, LIMIT, read::add);
            if (!behind.isEmpty()) {
                throw new IllegalStateException("Could not read to the end of " + behind + ".");
            }
            read.sort(Comparator.<ConsumerRecord<T, T>>comparingInt(ConsumerRecord::partition)
                    .thenComparingLong(ConsumerRecord::offset));
            return List.copyOf(read);
        }
    }
}
