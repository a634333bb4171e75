package org.partitionlab.drills;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.partitionlab.course.Check;
import org.partitionlab.course.Message;
import org.partitionlab.course.Stage;
import org.partitionlab.layout.Partition;

/** A drill's producers and its group. They run until the check, and remember what Kafka acknowledged. */
final class Applications {
    private static final int WRITES_A_SECOND = 7;
    private static final Duration RECENT = Duration.ofSeconds(3);

    private final Check check;
    private final Map<String, Feed> feeds = new TreeMap<>();
    private final AtomicLong numbers = new AtomicLong();
    private @Nullable Group group;
    private @Nullable Running running;

    private record Running(Producer<String, String> producer, ScheduledExecutorService clock) {}

    /** What has become of one topic's writes. */
    private static final class Feed {
        final Set<Message> acknowledged = ConcurrentHashMap.newKeySet();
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
        Set<Message> missing = new HashSet<>(feedOf(topic).acknowledged);
        missing.removeIf(message -> !online.contains(new TopicPartition(topic, message.partition())));
        try (var consumer = check.newConsumer(Map.of())) {
            consumer.assign(online);
            Map<TopicPartition, Long> ends = consumer.endOffsets(online);
            Incident.await("the end of " + topic, () -> {
                consumer.poll(Duration.ofMillis(50))
                        .forEach(record ->
                                missing.remove(new Message(record.partition(), record.offset(), null, record.value())));
                return online.stream()
                        .allMatch(partition -> consumer.position(partition) >= requireNonNull(ends.get(partition)));
            });
        }
        return missing.size();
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
        String value = "event-" + numbers.incrementAndGet() + " ".repeat(padding);
        return through.send(new ProducerRecord<>(topic, partition, null, value), (written, error) -> {
            if (error == null) {
                feed.acknowledged.add(new Message(partition, written.offset(), null, value));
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
                + feed.acknowledged.size() + " records"
                + (feed.lastErrorAt.plus(RECENT).isAfter(Instant.now())
                        ? ", and got " + feed.lastError + " within the last " + RECENT.toSeconds() + " seconds.\n"
                        : ".\n")));
        return text + (group == null ? "" : group.status());
    }
}
