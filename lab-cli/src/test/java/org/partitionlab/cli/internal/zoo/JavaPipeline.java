package org.partitionlab.cli.internal.zoo;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;

/**
 * Reads, changes and writes records. Its first argument is {@code plain}, {@code transactions} or
 * {@code leaves-one-open}, and the others are settings.
 */
public final class JavaPipeline {

    private JavaPipeline() {}

    public static void main(String[] args) {
        boolean transactions = !args[0].equals("plain");
        Map<String, Object> settings = JavaConsumer.settings(args);
        if (transactions) {
            settings.putAll(Map.of(
                    "transactional.id",
                    "zoo-" + UUID.randomUUID(),
                    "transaction.timeout.ms",
                    "10000",
                    "isolation.level",
                    "read_committed"));
        }
        if (args[0].equals("leaves-one-open")) {
            leaveATransactionOpen(settings);
        }
        while (true) {
            // New clients abort what the old ones left open, and go on from the last commit.
            var producer = new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer());
            try (var consumer = new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer())) {
                run(consumer, producer, transactions);
            } catch (KafkaException | IllegalStateException | ExecutionException | InterruptedException e) {
                System.err.println("Starting again after " + e);
            } finally {
                producer.close(Duration.ZERO);
            }
        }
    }

    /** As an instance does that is killed after its first write. Until Kafka aborts that, it hides one partition. */
    private static void leaveATransactionOpen(Map<String, Object> settings) {
        Map<String, Object> own = new HashMap<>(settings);
        own.putAll(Map.of("transactional.id", "zoo-" + UUID.randomUUID(), "transaction.timeout.ms", "25000"));
        var producer = new KafkaProducer<>(own, new StringSerializer(), new StringSerializer());
        producer.initTransactions();
        producer.beginTransaction();
        var unused = producer.send(new ProducerRecord<>(System.getenv("KAFKA_OUTPUT_TOPIC"), 0, "", "never committed"));
        producer.flush();
        producer.close(Duration.ZERO);
    }

    private static void run(
            KafkaConsumer<String, String> consumer, Producer<String, String> producer, boolean transactions)
            throws ExecutionException, InterruptedException {
        if (transactions) {
            producer.initTransactions();
        }
        consumer.subscribe(List.of(System.getenv("KAFKA_TOPIC")));
        while (true) {
            var records = consumer.poll(Duration.ofMillis(200));
            if (records.isEmpty()) {
                continue;
            } else if (transactions) {
                producer.beginTransaction();
            }
            List<Future<?>> sent = new ArrayList<>();
            Map<TopicPartition, OffsetAndMetadata> next = new HashMap<>();
            for (var record : records) {
                sent.add(producer.send(new ProducerRecord<>(
                        System.getenv("KAFKA_OUTPUT_TOPIC"), record.key(), "enriched " + record.value())));
                next.put(
                        new TopicPartition(record.topic(), record.partition()),
                        new OffsetAndMetadata(record.offset() + 1));
            }
            for (Future<?> one : sent) {
                one.get();
            }
            if (transactions) {
                producer.sendOffsetsToTransaction(next, consumer.groupMetadata());
                producer.commitTransaction();
            } else {
                consumer.commitSync(next);
            }
        }
    }
}
