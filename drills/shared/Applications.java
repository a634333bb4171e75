package org.partitionlab.drills;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.Ledger;
import org.partitionlab.cluster.Reading;
import org.partitionlab.course.Check;
import org.partitionlab.course.Stage;
import org.partitionlab.layout.Partition;

/** A drill's producers and its group. They run until the check, and remember what Kafka acknowledged. */
final class Applications {
    private static final int WRITES_A_SECOND = 7;
    private static final Duration READING = Duration.ofMinutes(1);
    private static final Duration RECENT = Duration.ofSeconds(3);

    private final Check check;
    private final Map<String, Feed> feeds = new TreeMap<>();
    private final Ledger ledger = new Ledger("event-", 1);
    private @Nullable Group group;
    private @Nullable Running running;

    private record Running(Producer<String, String> producer, ScheduledExecutorService clock) {}

    /** What has become of one topic's writes. */
    private static final class Feed {
        final AtomicInteger acknowledged = new AtomicInteger();
        final AtomicInteger turn = new AtomicInteger();
        volatile String lastError = "";
        volatile Instant lastErrorAt = Instant.EPOCH;
    }

    Applications(Check check) {
        this.check = check;
    }

    void produceTo(String topic) {
        feeds.put(topic, new Feed());
        check.keepsWriting(topic, value -> value.startsWith("event-"));
    }

    /** Each of its consumers handles two records a second. */
    Group consumeFrom(String topic, String name, int consumers) {
        group = new Group(check, topic, name, consumers);
        return group;
    }

    Set<String> topics() {
        return feeds.keySet();
    }

    /** The command {@code apps}. */
    synchronized String command(String verb) {
        if (verb.equals("start") && running == null) {
            // Without retries, each refusal shows at once.
            Producer<String, String> producer = check.newProducer(Map.of(
                    "enable.idempotence",
                    "false",
                    "retries",
                    "0",
                    "metadata.max.age.ms",
                    "500",
                    "request.timeout.ms",
                    "1000",
                    "delivery.timeout.ms",
                    "1100",
                    "max.block.ms",
                    "1000"));
            running = new Running(producer, Executors.newSingleThreadScheduledExecutor());
            var unused = running.clock()
                    .scheduleAtFixedRate(
                            () -> writeOneEach(producer), 0, 1000 / WRITES_A_SECOND, TimeUnit.MILLISECONDS);
            Optional.ofNullable(group).ifPresent(Group::start);
        } else if (verb.equals("stop") && running != null) {
            running.clock().shutdownNow();
            running.producer().close(Duration.ZERO);
            running = null;
            Optional.ofNullable(group).ifPresent(Group::stop);
        }
        return running == null ? "The applications are stopped.\n" : status();
    }

    /** Waits until Kafka has them all. */
    void writeToEachPartition(int records) {
        List<TopicPartition> all = check.layout().partitions().stream()
                .filter(partition -> topics().contains(partition.topic()))
                .map(partition -> new TopicPartition(partition.topic(), partition.number()))
                .toList();
        write(all, records, 0);
    }

    void write(String topic, List<Integer> partitions, int records, int padding) {
        write(
                partitions.stream()
                        .map(number -> new TopicPartition(topic, number))
                        .toList(),
                records,
                padding);
    }

    /** Each partition gets twice what one fetch can carry, so that a low throttle keeps a follower behind. */
    void writeBacklog(String topic, List<Integer> partitions) {
        write(topic, partitions, 4, 500_000);
    }

    private void write(List<TopicPartition> partitions, int records, int padding) {
        try (Producer<String, String> once = check.newProducer(Map.of("enable.idempotence", "false"))) {
            List<Future<RecordMetadata>> sent = new ArrayList<>();
            partitions.forEach(partition -> IntStream.range(0, records)
                    .forEach(unused -> sent.add(send(once, partition.topic(), partition.partition(), padding))));
            sent.forEach(Stage::resultOf);
        }
    }

    /** Of the partitions that can be read. */
    long lostFrom(String topic) {
        List<TopicPartition> online = check.layout().partitions(topic).stream()
                .filter(partition -> partition.leader() != Partition.NO_LEADER)
                .map(partition -> new TopicPartition(topic, partition.number()))
                .toList();
        List<Ledger.Entry> promised = ledger.entries(Ledger.Fate.ACKNOWLEDGED).stream()
                .filter(entry -> online.contains(entry.partition()))
                .toList();
        Reading reading = ledger.newReading();
        try (var consumer = check.newConsumer(Map.of())) {
            List<TopicPartition> behind = reading.read(consumer, online, READING, this::valueIfInItsPlace);
            if (!behind.isEmpty()) {
                throw new IllegalStateException("Could not read to the end of " + behind + ".");
            }
        }
        return reading.missing(promised).size();
    }

    /** A record that somebody has typed in again is not the one that was lost. */
    private String valueIfInItsPlace(ConsumerRecord<String, String> record) {
        return ledger.find(String.valueOf(record.value()).strip())
                .filter(entry -> entry.offset() == record.offset()
                        && new TopicPartition(record.topic(), record.partition()).equals(entry.partition()))
                .map(Ledger.Entry::value)
                .orElse("");
    }

    private void writeOneEach(Producer<String, String> producer) {
        feeds.forEach((topic, feed) -> {
            try {
                // Its callback takes note of a failure.
                var unused = send(
                        producer,
                        topic,
                        feed.turn.getAndIncrement()
                                % producer.partitionsFor(topic).size(),
                        0);
            } catch (KafkaException | IllegalStateException e) {
                fail(feed, e);
            }
        });
    }

    private Future<RecordMetadata> send(Producer<String, String> through, String topic, int partition, int padding) {
        Feed feed = feedOf(topic);
        String value = ledger.next();
        return through.send(
                new ProducerRecord<>(topic, partition, null, value + " ".repeat(padding)), (written, error) -> {
                    if (error == null) {
                        ledger.acknowledged(value, written);
                        feed.acknowledged.incrementAndGet();
                    } else {
                        fail(feed, error);
                    }
                });
    }

    private Feed feedOf(String topic) {
        return requireNonNull(feeds.get(topic), () -> "No application produces to " + topic + ".");
    }

    private static void fail(Feed feed, Exception error) {
        feed.lastError = error.getClass().getSimpleName();
        feed.lastErrorAt = Instant.now();
    }

    private String status() {
        StringBuilder text = new StringBuilder();
        feeds.forEach((topic, feed) -> text.append("The producer of " + topic + " has written "
                + feed.acknowledged.get() + " records"
                + (feed.lastErrorAt.plus(RECENT).isAfter(Instant.now())
                        ? ", and got " + feed.lastError + " within the last " + RECENT.toSeconds() + " seconds.\n"
                        : ".\n")));
        return text + (group == null ? "" : group.status());
    }
}
