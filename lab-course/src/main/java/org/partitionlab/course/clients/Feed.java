package org.partitionlab.course.clients;

import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.Ledger;
import org.partitionlab.course.internal.clusters.Clients;
import org.partitionlab.support.internal.KafkaReply;

/** Writes numbered records to one topic, and keeps them in a {@link Ledger}. */
public final class Feed {
    private final LabCluster cluster;
    private final String topic;
    private final Ledger ledger = new Ledger("record-", 1);

    public Feed(LabCluster cluster, String topic) {
        this.cluster = cluster;
        this.topic = topic;
    }

    public Ledger ledger() {
        return ledger;
    }

    /** Writes to each partition in turn, and returns the records once Kafka has them all. */
    public List<Ledger.Entry> write(int records) {
        return write(records, Instant.now());
    }

    /** The same, with this time as each record's timestamp. */
    public synchronized List<Ledger.Entry> write(int records, Instant time) {
        int partitions = cluster.layout().partitions(topic).size();
        if (partitions == 0) {
            throw new ClientFailure("There is no topic " + topic + ". Create it first.");
        }
        int before = ledger.size();
        try (Producer<String, String> producer = Clients.newProducer(cluster, Map.of())) {
            Map<String, Future<RecordMetadata>> sent = new LinkedHashMap<>();
            for (int number = 0; number < records; number++) {
                String value = ledger.next();
                sent.put(
                        value,
                        producer.send(
                                new ProducerRecord<>(topic, number % partitions, time.toEpochMilli(), null, value)));
            }
            sent.forEach((value, reply) -> ledger.acknowledged(value, KafkaReply.get(reply)));
        }
        return ledger.entriesFrom(before);
    }
}
