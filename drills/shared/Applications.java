package org.partitionlab.drills;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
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
import java.util.function.IntFunction;
import java.util.stream.Collectors;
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
import org.partitionlab.course.SettingsFile;
import org.partitionlab.course.Stage;
import org.partitionlab.course.clients.ClientFailure;
import org.partitionlab.course.clients.Service;
import org.partitionlab.layout.Partition;

/** A drill's producers and its group. They run until the check, and remember what Kafka acknowledged. */
final class Applications {

    private static final int BURST = 1500;
    private static final int KEYED_BYTES = 600;
    private static final Duration READING = Duration.ofMinutes(1);
    private static final Duration RECENT = Duration.ofSeconds(3);

    private final Check check;
    private final Map<String, Feed> feeds = new TreeMap<>();
    private final Ledger ledger = new Ledger("event-", 1);
    private @Nullable Service group;
    private int instances;
    private Duration pause = Duration.ofMillis(140);
    private @Nullable SettingsFile file;
    private Map<String, String> ownSettings = Map.of();
    private @Nullable Running running;

    private record Running(Producer<String, String> producer, ScheduledExecutorService clock) {}

    /** What has become of one topic's writes. */
    private static final class Feed {
        final AtomicInteger acknowledged = new AtomicInteger();
        final AtomicInteger turn = new AtomicInteger();
        volatile @Nullable IntFunction<String> keys;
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

    /** The group starts and stops with the producers. */
    Service consumeFrom(String topic, String name, int consumers) {
        instances = consumers;
        group = check.service(name, topic, ledger);
        return group;
    }

    /** The time between two records for one topic. */
    void writeEvery(Duration time) {
        pause = time;
    }

    /** This topic's records get keys, by their number, and go where the producer's partitioner puts them. */
    void useKeys(String topic, IntFunction<String> keys) {
        feedOf(topic).keys = keys;
    }

    /** Gives the student the producers' settings, which those read at each start. */
    void handOutSettings(String text) {
        file = SettingsFile.ofProducer(check, text);
    }

    /** Those of the file, as it was at the last start. */
    Map<String, String> ownSettings() {
        return ownSettings;
    }

    /** Each value that was written so far. */
    Set<String> written() {
        return ledger.entriesFrom(0).stream().map(Ledger.Entry::value).collect(Collectors.toSet());
    }

    /** The acknowledged records of the group's topic that it has gone past, and never handled. */
    List<Ledger.Entry> skippedBy(Service service) {
        List<Ledger.Entry> promised = ledger.entries(Ledger.Fate.ACKNOWLEDGED).stream()
                .filter(entry -> requireNonNull(entry.partition()).topic().equals(service.topic()))
                .toList();
        service.awaitCaughtUp();
        return service.handled().missing(promised);
    }

    /** Writes keyed records at once, with the producers' own settings, and returns the partition of each. */
    List<Integer> writeBurst(String topic) {
        try (Producer<String, String> once = check.newProducer(ownSettings)) {
            List<Future<RecordMetadata>> sent = IntStream.range(0, BURST)
                    .mapToObj(unused -> sendNext(once, topic))
                    .toList();
            once.flush();
            return sent.stream().map(one -> Stage.resultOf(one).partition()).toList();
        }
    }

    /** How much of a burst goes to the busiest partition, from 0 to 1. */
    double busiestShare(String topic) {
        Map<Integer, Long> counts = writeBurst(topic).stream()
                .collect(Collectors.groupingBy(partition -> partition, Collectors.counting()));
        return Collections.max(counts.values()) / (double) BURST;
    }

    Set<String> topics() {
        return feeds.keySet();
    }

    /** The command {@code apps}. */
    synchronized String command(String verb) {
        if (verb.equals("start") && running == null) {
            ownSettings = file == null ? Map.of() : file.read();
            // Without retries, each refusal shows at once.
            Map<String, String> settings = new HashMap<>(Map.of(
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
            settings.putAll(ownSettings);
            Producer<String, String> producer = newProducer(settings);
            running = new Running(producer, Executors.newSingleThreadScheduledExecutor());
            var unused = running.clock()
                    .scheduleAtFixedRate(() -> writeOneEach(producer), 0, pause.toMillis(), TimeUnit.MILLISECONDS);
            Optional.ofNullable(group).ifPresent(service -> service.scaleTo(instances));
        } else if (verb.equals("stop") && running != null) {
            running.clock().shutdownNow();
            running.producer().close(Duration.ZERO);
            running = null;
            Optional.ofNullable(group).ifPresent(Service::stop);
        }
        return running == null ? "The applications are stopped.\n" : status();
    }

    private Producer<String, String> newProducer(Map<String, String> settings) {
        try {
            return check.newProducer(settings);
        } catch (KafkaException e) {
            throw new ClientFailure("The producers do not start.", e);
        }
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
                    .forEach(unused -> sent.add(send(once, partition.topic(), partition.partition(), null, padding))));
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
                var unused = sendNext(producer, topic);
            } catch (KafkaException | IllegalStateException e) {
                fail(feed, e);
            }
        });
    }

    private Future<RecordMetadata> sendNext(Producer<String, String> through, String topic) {
        int turn = feedOf(topic).turn.getAndIncrement();
        IntFunction<String> keys = feedOf(topic).keys;
        return keys == null
                ? send(through, topic, turn % through.partitionsFor(topic).size(), null, 0)
                : send(through, topic, null, keys.apply(turn), KEYED_BYTES);
    }

    private Future<RecordMetadata> send(
            Producer<String, String> through,
            String topic,
            @Nullable Integer partition,
            @Nullable String key,
            int padding) {
        Feed feed = feedOf(topic);
        String value = ledger.next();
        return through.send(
                new ProducerRecord<>(topic, partition, key, value + " ".repeat(padding)), (written, error) -> {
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
        return text
                + (group == null
                        ? ""
                        : "The group " + group.group() + " has handled "
                                + group.handled().seen().size() + " records of " + group.topic() + ".\n");
    }
}
