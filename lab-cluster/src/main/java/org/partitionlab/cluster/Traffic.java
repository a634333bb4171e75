package org.partitionlab.cluster;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.partitionlab.cluster.internal.ClientSettings;
import org.partitionlab.layout.Partition;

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
    private static final Duration LIMIT = Duration.ofSeconds(30);

    private final LabCluster cluster;
    private final String topic;
    private final String prefix = "traffic-" + UUID.randomUUID().toString().substring(0, 8) + "-";
    private final Producer<String, String> producer;
    private final ScheduledExecutorService sender;

    /** The partition of each, by its number. */
    private final Map<Integer, Integer> acknowledged = new ConcurrentHashMap<>();

    private final AtomicInteger sent = new AtomicInteger();
    private final AtomicInteger failed = new AtomicInteger();
    private volatile String lastError = "none";
    private final AtomicInteger waiting = new AtomicInteger();
    private volatile boolean slow;
    private long ticks;

    private Traffic(LabCluster cluster, String topic, Map<String, String> producerSettings) {
        this.cluster = cluster;
        this.topic = topic;
        Map<String, Object> settings = ClientSettings.producer(cluster.ownServers());
        settings.putAll(producerSettings);
        producer = new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer());
        sender = Executors.newSingleThreadScheduledExecutor(work -> {
            Thread thread = new Thread(work, "lab-traffic " + topic);
            thread.setDaemon(true);
            return thread;
        });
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
        int first = sent.get();
        int failedBefore = failed.get();
        try {
            Waits.untilNone("records for " + topic + " are not acknowledged", () -> {
                if (failed.get() > failedBefore) {
                    throw new LabClusterException("A record for " + topic + " was not acknowledged: " + lastError);
                }
                return IntStream.range(first, first + count)
                        .filter(number -> !acknowledged.containsKey(number))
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
        Set<Integer> seen = new HashSet<>();
        List<String> doubled = new ArrayList<>();
        List<String> outOfOrder = new ArrayList<>();
        Map<String, Integer> latest = new HashMap<>();
        List<Integer> offline = new ArrayList<>();
        List<TopicPartition> online = new ArrayList<>();
        for (Partition partition : cluster.layout().partitions(topic)) {
            if (partition.leader() == Partition.NO_LEADER) {
                offline.add(partition.number());
            } else {
                online.add(new TopicPartition(topic, partition.number()));
            }
        }
        read(online, record -> {
            int number = Integer.parseInt(record.value().substring(prefix.length()));
            if (!seen.add(number)) {
                doubled.add(record.value());
            } else if (latest.merge(record.partition() + " " + record.key(), number, Math::max) != number) {
                outOfOrder.add(record.value());
            }
        });
        List<Integer> missing = acknowledged.keySet().stream()
                .filter(number -> !seen.contains(number))
                .sorted()
                .toList();
        List<String> lost = missing.stream().map(number -> prefix + number).toList();
        List<String> unreadable = missing.stream()
                .filter(number -> offline.contains(acknowledged.get(number)))
                .map(number -> prefix + number)
                .toList();
        return new TrafficReport(acknowledged.size(), failed.get(), lost, doubled, outOfOrder, unreadable);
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
        int number = sent.getAndIncrement();
        try {
            var unused = producer.send(
                    new ProducerRecord<>(topic, "key-" + number % KEYS, prefix + number), (written, error) -> {
                        if (error == null) {
                            acknowledged.put(number, written.partition());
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

    private void read(List<TopicPartition> online, Consumer<ConsumerRecord<String, String>> each) {
        if (online.isEmpty()) {
            return;
        }
        Map<String, Object> settings = ClientSettings.consumer(cluster.ownServers());
        try (var consumer = new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer())) {
            consumer.assign(online);
            Map<TopicPartition, Long> ends = consumer.endOffsets(online, LIMIT);
            Waits.untilNone("these partitions are not read to their end", () -> {
                List<TopicPartition> behind = online.stream()
                        .filter(partition -> consumer.position(partition) < ends.getOrDefault(partition, 0L))
                        .toList();
                if (!behind.isEmpty()) {
                    for (ConsumerRecord<String, String> record : consumer.poll(Duration.ofMillis(100))) {
                        if (record.value() != null && record.value().startsWith(prefix)) {
                            each.accept(record);
                        }
                    }
                }
                return behind;
            });
        }
    }
}
