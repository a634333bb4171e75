package org.partitionlab.drills;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import org.apache.kafka.clients.admin.MemberDescription;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.KafkaException;
import org.partitionlab.course.Check;
import org.partitionlab.course.Stage;

/** A group of slow consumers. Each commits a record once it has handled it. */
final class Group {
    private static final int MILLIS_FOR_A_RECORD = 500;

    private final Check check;
    private final String topic;
    private final String name;
    private final int size;
    private final Set<String> handled = ConcurrentHashMap.newKeySet();
    private final List<Runnable> stops = new ArrayList<>();

    Group(Check check, String topic, String name, int size) {
        this.check = check;
        this.topic = topic;
        this.name = name;
        this.size = size;
    }

    void start() {
        for (int number = 1; number <= size; number++) {
            KafkaConsumer<String, String> consumer = check.newConsumer(Map.of(
                    "group.id",
                    name,
                    "client.id",
                    name + "-" + number,
                    "max.poll.records",
                    "1",
                    "metadata.max.age.ms",
                    "500",
                    "heartbeat.interval.ms",
                    "100"));
            consumer.subscribe(List.of(topic));
            ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor();
            AtomicLong due = new AtomicLong(System.nanoTime());
            var polling = thread.scheduleWithFixedDelay(() -> step(consumer, due), 0, 20, TimeUnit.MILLISECONDS);
            stops.add(() -> {
                polling.cancel(false);
                Stage.resultOf(thread.submit(() -> consumer.close()));
                thread.shutdown();
            });
        }
        awaitMembers(members -> true);
    }

    void stop() {
        stops.forEach(Runnable::run);
        stops.clear();
    }

    /** Waits until all consumers are in the group, and this holds of them. */
    void awaitMembers(Predicate<Collection<MemberDescription>> wanted) {
        Incident.await("the members of " + name, () -> {
            Collection<MemberDescription> members = members();
            return members.size() >= size
                    && members.stream()
                            .anyMatch(member ->
                                    !member.assignment().topicPartitions().isEmpty())
                    && wanted.test(members);
        });
    }

    private Collection<MemberDescription> members() {
        try {
            var described = check.cluster().admin().describeConsumerGroups(List.of(name));
            return Stage.resultOf(requireNonNull(described.describedGroups().get(name)))
                    .members();
        } catch (KafkaException e) {
            // Kafka knows no such group until its first member has joined.
            return List.of();
        }
    }

    String status() {
        return "The group " + name + " has handled " + handled.size() + " records of " + topic + ".\n";
    }

    /** It keeps polling while it is busy with a record, so that a rebalance need not wait for it. */
    private void step(KafkaConsumer<String, String> consumer, AtomicLong due) {
        try {
            if (System.nanoTime() < due.get()) {
                consumer.pause(consumer.assignment());
            } else {
                consumer.resume(consumer.assignment());
            }
            var records = consumer.poll(Duration.ofMillis(10));
            for (var record : records) {
                handled.add(record.value());
                due.set(System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(MILLIS_FOR_A_RECORD));
            }
            check.commitHandled(consumer, records);
        } catch (KafkaException e) {
            // As an application would, it tries again with its next poll.
            due.set(System.nanoTime());
        }
    }
}
