package org.partitionlab.course.internal.commands;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.serialization.StringSerializer;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.internal.ClientSettings;
import org.partitionlab.support.internal.Causes;
import org.partitionlab.support.internal.KafkaReply;
import org.partitionlab.support.internal.LabException;

/** Writes records that are dated in the past, which none of Kafka's tools can. */
public record Backfill(String topic, int records, Duration interval, int bytes) {
    private static final long MOST_BYTES = 500_000_000;
    private static final int MOST_RECORDS = 100_000;

    /** From the arguments {@code TOPIC RECORDS MINUTES BYTES}. */
    static Backfill of(List<String> arguments) {
        if (arguments.size() != 4 || !arguments.stream().skip(1).allMatch(word -> word.matches("\\d{1,6}"))) {
            throw new LabException("write backfill TOPIC RECORDS MINUTES BYTES, as in: backfill history 700 14 100");
        }
        int records = Integer.parseInt(arguments.get(1));
        int bytes = Integer.parseInt(arguments.get(3));
        if (records > MOST_RECORDS || (long) records * bytes > MOST_BYTES) {
            throw new LabException("backfill writes at most 100,000 records, and 500 MB.");
        }
        return new Backfill(arguments.get(0), records, Duration.ofMinutes(Long.parseLong(arguments.get(2))), bytes);
    }

    /** To partition 0. The last record is half an interval old. */
    public void writeTo(LabCluster cluster) {
        if (cluster.layout().find(topic, 0).isEmpty()) {
            throw new LabException("there is no topic " + topic + ". Create it first.");
        }
        Map<String, Object> settings = ClientSettings.producer(cluster.bootstrapServers());
        // Each record is a batch of its own, so that segments end at the same records in every run.
        settings.put("batch.size", "0");
        Instant last = Instant.now().minus(interval.dividedBy(2));
        String value = "x".repeat(bytes);
        List<Future<RecordMetadata>> sent = new ArrayList<>();
        try (var producer = new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer())) {
            for (int after = records - 1; after >= 0; after--) {
                long time = last.minus(interval.multipliedBy(after)).toEpochMilli();
                sent.add(producer.send(new ProducerRecord<>(topic, 0, time, "key", value)));
            }
            for (Future<RecordMetadata> each : sent) {
                KafkaReply.of(each)
                        .orThrow(cause -> new LabException(
                                "Kafka refused a record: " + Causes.root(cause).getMessage(), cause));
            }
        }
    }
}
