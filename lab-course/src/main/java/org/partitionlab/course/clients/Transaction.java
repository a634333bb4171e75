package org.partitionlab.course.clients;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.course.internal.clusters.Clients;
import org.partitionlab.support.internal.KafkaReply;
import org.partitionlab.support.internal.Polling;

/** Writes records in a transaction, which none of Kafka's tools can abort or leave open. */
public final class Transaction {
    private Transaction() {}

    /** What the producer does after its last record. */
    public enum Ending {
        COMMIT,
        ABORT,
        /** It dies. Kafka aborts the transaction after the broker's {@code transaction.max.timeout.ms}. */
        LEAVE_OPEN
    }

    /** Writes at least one record to partition 0, and returns once any marker is there too. */
    public static void write(LabCluster cluster, String transactionalId, String topic, int records, Ending ending) {
        String longest =
                cluster.brokerSettings(cluster.brokerIds().get(0)).getOrDefault("transaction.max.timeout.ms", "900000");
        Producer<String, String> producer = Clients.newProducer(
                cluster, Map.of("transactional.id", transactionalId, "transaction.timeout.ms", longest));
        try {
            producer.initTransactions();
            producer.beginTransaction();
            List<Future<RecordMetadata>> sent = IntStream.rangeClosed(1, records)
                    .mapToObj(number -> producer.send(new ProducerRecord<>(topic, 0, null, "entry-" + number)))
                    .toList();
            long last = sent.stream()
                    .map(KafkaReply::get)
                    .mapToLong(RecordMetadata::offset)
                    .max()
                    .orElseThrow();
            if (ending == Ending.COMMIT) {
                producer.commitTransaction();
            } else if (ending == Ending.ABORT) {
                producer.abortTransaction();
            }
            awaitEnd(cluster, new TopicPartition(topic, 0), last + (ending == Ending.LEAVE_OPEN ? 1 : 2));
        } finally {
            // Given any time, it would abort what is open.
            producer.close(Duration.ZERO);
        }
    }

    /** The coordinator replies to the producer first, and writes the marker afterwards. */
    private static void awaitEnd(LabCluster cluster, TopicPartition partition, long end) {
        if (!Polling.every(Duration.ofMillis(10))
                .atMost(Duration.ofMinutes(1))
                .until(() -> KafkaReply.get(cluster.admin()
                                        .listOffsets(Map.of(partition, OffsetSpec.latest()))
                                        .partitionResult(partition))
                                .offset()
                        >= end)) {
            throw new IllegalStateException("Kafka has not written the transaction's marker to " + partition + ".");
        }
    }
}
