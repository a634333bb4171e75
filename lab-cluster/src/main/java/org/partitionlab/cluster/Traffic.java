package org.partitionlab.cluster;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.partitionlab.cluster.internal.ClientSettings;
import org.partitionlab.layout.Partition;
import org.partitionlab.support.internal.Daemons;

/**
 * A producer that writes to a topic in the background and remembers each record that Kafka acknowledged, so that it
 * can say afterwards whether any was lost, doubled or put out of order.
 *
 * <p>It sends about 200 small records a second, under 16 keys in turn. Other records in the topic are ignored.
 */
public final class Traffic implements AutoCloseable {
    private static final int KEYS = 16;
    private static final int INTERVAL_MS = 5;
    private static final int SLOW_EVERY = 100;

    private final LabCluster cluster;
    private final String topic;
    private final Ledger ledger =
            new Ledger("traffic-" + UUID.randomUUID().toString().substring(0, 8) + "-", 0);
    private final Producer<String, String> producer;
    private final ScheduledExecutorService sender;

    private final AtomicInteger failed = new AtomicInteger();
    private volatile String lastError = "none";
    private final AtomicInteger waiting = new AtomicInteger();
    private volatile boolean slow;
    private long ticks;

    private Traffic(LabCluster cluster, String topic, Map<String, String> producerSettings) {
        this.cluster = cluster;
        this.topic = topic;
        Map<String, Object> settings = ClientSettings.producer(cluster.plaintextServers());
        settings.putAll(producerSettings);
        producer = new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer());
        sender = Executors.newSingleThreadScheduledExecutor(Daemons.named("lab-traffic " + topic));
    }

    /** Starts writing to an existing topic, with the producer's defaults: {@code acks=all}, and no duplicates. */
    public static Traffic start(LabCluster cluster, String topic) {
        return start(cluster, topic, Map.of());
    }

    /** Starts writing with these producer settings, such as {@code acks=1}. */
    public static Traffic start(LabCluster cluster, String topic, Map<String, String> producerSettings) {
        if (cluster.layout().partitions(topic).isEmpty()) {
            throw new LabClusterException("There is no topic " + topic + " to send traffic to. Create it first.");
        }
        Traffic traffic = new Traffic(cluster, topic, producerSettings);
        var unused = traffic.sender.scheduleWithFixedDelay(traffic::sendOne, 0, INTERVAL_MS, TimeUnit.MILLISECONDS);
        return traffic;
    }

    /** The error of the last send that has failed, if one has. */
    public Optional<String> lastError() {
        return failed.get() == 0 ? Optional.empty() : Optional.of(lastError);
    }

    /** From now on, sends two records a second, except during {@link #awaitAcknowledged}. It suits a long wait. */
    public void slowDown() {
        slow = true;
    }

    /**
     * Returns once the next {@code count} records, sent after this call, have all been acknowledged. With 16 or more,
     * that shows that every key's partition takes writes.
     *
     * @throws LabClusterException if one of them fails, or after a minute
     */
    public void awaitAcknowledged(int count) {
        waiting.incrementAndGet();
        int first = ledger.size();
        int failedBefore = failed.get();
        try {
            Waits.untilNone("records for " + topic + " are not acknowledged", () -> {
                if (failed.get() > failedBefore) {
                    throw new LabClusterException("A record for " + topic + " was not acknowledged: " + lastError);
                }
                List<Ledger.Entry> since = ledger.entriesFrom(first);
                return IntStream.range(first, first + count)
                        .filter(number -> number - first >= since.size()
                                || since.get(number - first).fate() != Ledger.Fate.ACKNOWLEDGED)
                        .boxed()
                        .limit(3)
                        .toList();
            });
        } finally {
            waiting.decrementAndGet();
        }
    }

    /**
     * Stops writing, reads the topic from its start, and compares. Records in a partition that is offline count as
     * lost, so that no test passes without having read them. {@link TrafficReport#unreadable()} tells them apart.
     */
    public TrafficReport stop() {
        close();
        List<TopicPartition> online = new ArrayList<>();
        List<TopicPartition> offline = new ArrayList<>();
        for (Partition partition : cluster.layout().partitions(topic)) {
            (partition.leader() == Partition.NO_LEADER ? offline : online)
                    .add(new TopicPartition(topic, partition.number()));
        }
        List<Ledger.Entry> acknowledged = ledger.entries(Ledger.Fate.ACKNOWLEDGED);
        Reading reading = read(online);
        List<Ledger.Entry> missing = reading.missing(acknowledged);
        return new TrafficReport(
                acknowledged.size(),
                failed.get(),
                missing.stream().map(Ledger.Entry::value).toList(),
                reading.doubled(),
                reading.outOfOrder(),
                missing.stream()
                        .filter(entry -> offline.contains(entry.partition()))
                        .map(Ledger.Entry::value)
                        .toList());
    }

    /** Stops writing. Records that still have no reply after a second count as failed. */
    @Override
    public void close() {
        sender.shutdown();
        producer.close(Duration.ofSeconds(1));
    }

    private void sendOne() {
        if (slow && waiting.get() == 0 && ticks++ % SLOW_EVERY != 0) {
            return;
        }
        String key = "key-" + ledger.size() % KEYS;
        String value = ledger.next();
        try {
            var unused = producer.send(new ProducerRecord<>(topic, key, value), (written, error) -> {
                if (error == null) {
                    ledger.acknowledged(value, written);
                } else {
                    fail(error);
                }
            });
        } catch (RuntimeException e) {
            if (!sender.isShutdown()) {
                fail(e);
            }
        }
    }

    private void fail(Exception error) {
        lastError = error.toString();
        failed.incrementAndGet();
    }

    private Reading read(List<TopicPartition> online) {
        Reading reading = ledger.newReading();
        Map<String, Object> settings = ClientSettings.consumer(cluster.plaintextServers());
        try (var consumer = new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer())) {
            List<TopicPartition> behind =
                    reading.read(consumer, online, Waits.LIMIT, record -> String.valueOf(record.value()));
            if (!behind.isEmpty()) {
                throw new LabClusterException("After " + Waits.LIMIT.toSeconds()
                        + " s, these partitions are not read to their end: " + behind);
            }
        }
        return reading;
    }
}
