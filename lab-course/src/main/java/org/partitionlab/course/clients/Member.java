package org.partitionlab.course.clients;

import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.CommitFailedException;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.RebalanceInProgressException;
import org.apache.kafka.common.errors.RetriableException;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.internal.KafkaLog;
import org.partitionlab.course.internal.judge.Belongings;
import org.partitionlab.support.internal.Daemons;

/** One instance of a {@link Service}: Kafka's own consumer, on a thread that polls, works and commits. */
final class Member implements ConsumerRebalanceListener {
    private static final Duration POLL = Duration.ofMillis(50);
    private static final Duration CALL = Duration.ofSeconds(2);

    /** A real one would go on for ever. */
    private static final int MOST_EVICTIONS = 2;

    final String name;
    final boolean isStatic;
    final Set<TopicPartition> assigned = ConcurrentHashMap.newKeySet();
    final Set<TopicPartition> revoked = ConcurrentHashMap.newKeySet();
    final Map<TopicPartition, Long> committed = new ConcurrentHashMap<>();
    volatile @Nullable ClientFailure failure;
    volatile boolean crashed;
    /** Whether it has committed records that it has yet to handle. */
    volatile boolean owesWork;

    private final KafkaConsumer<String, String> consumer;
    private final Service.Habits habits;
    private final Consumer<String> handled;
    private final Map<TopicPartition, OffsetAndMetadata> reached = new HashMap<>();
    private final CountDownLatch stopping = new CountDownLatch(1);
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();

    /** The thread holds it for one round. It is fair, so whoever else asks for it pauses the thread. */
    final Semaphore turn = new Semaphore(1, true);

    private int evictions;
    private int count;

    Member(String name, Map<String, Object> settings, Service.Habits habits, Consumer<String> handled) {
        this.name = name;
        this.habits = habits;
        this.handled = handled;
        isStatic = settings.containsKey("group.instance.id");
        try {
            consumer = new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer());
        } catch (KafkaException e) {
            throw new ClientFailure(name + " does not start.", e);
        }
    }

    void start(String topic) {
        Daemons.start("lab-service " + name, () -> run(topic));
    }

    /** It ends its round, commits, and leaves the group, unless it is a static member. */
    void beginStop() {
        stopping.countDown();
    }

    void awaitStop() {
        ended.join();
    }

    private void run(String topic) {
        try (consumer) {
            consumer.subscribe(List.of(topic), this);
            while (stopping.getCount() > 0 && !crashed) {
                if (turn.tryAcquire(POLL.toMillis(), TimeUnit.MILLISECONDS)) {
                    try {
                        round();
                    } finally {
                        turn.release();
                    }
                }
            }
        } catch (RuntimeException | InterruptedException e) {
            fail(new ClientFailure(name + " has ended on an error.", e));
        } finally {
            ended.complete(true);
        }
    }

    private void round() throws InterruptedException {
        ConsumerRecords<String, String> batch = consumer.poll(POLL);
        if (failure != null) {
            return;
        }
        batch.forEach(record -> reached.put(
                new TopicPartition(record.topic(), record.partition()),
                new OffsetAndMetadata(record.offset() + 1, record.leaderEpoch(), Belongings.TASKS_COMMIT)));
        if (habits.commitsFirst()) {
            owesWork = !batch.isEmpty();
            commit();
        }
        for (ConsumerRecord<String, String> record : batch) {
            String value = String.valueOf(record.value()).strip();
            var unused = stopping.await(habits.work().apply(value).toMillis(), TimeUnit.MILLISECONDS);
            handled.accept(value);
            if (++count == habits.crashesAfter()) {
                reached.clear();
                crashed = true;
                return;
            }
        }
        owesWork = false;
        noteWhereItStarts();
        commit();
    }

    /** As with Kafka's own automatic commits, a partition that gave no record gets an offset too. */
    private void noteWhereItStarts() {
        try {
            for (TopicPartition partition : consumer.assignment()) {
                reached.computeIfAbsent(
                        partition,
                        unused -> new OffsetAndMetadata(consumer.position(partition, CALL), Belongings.TASKS_COMMIT));
            }
        } catch (RetriableException e) {
            KafkaLog.note(e);
        }
    }

    private void commit() {
        Map<TopicPartition, OffsetAndMetadata> due = new HashMap<>(reached);
        due.entrySet()
                .removeIf(one -> committed.getOrDefault(one.getKey(), -1L)
                        == one.getValue().offset());
        try {
            if (!due.isEmpty()) {
                consumer.commitSync(due, CALL);
                due.forEach((partition, offset) -> committed.put(partition, offset.offset()));
            }
        } catch (CommitFailedException | RebalanceInProgressException | RetriableException e) {
            // The next poll sorts out its membership, and the next round commits what is still its own.
            KafkaLog.note(e);
        }
    }

    private void fail(ClientFailure first) {
        failure = failure == null ? first : failure;
        stopping.countDown();
    }

    @Override
    public void onPartitionsAssigned(Collection<TopicPartition> partitions) {
        assigned.addAll(partitions);
    }

    @Override
    public void onPartitionsRevoked(Collection<TopicPartition> partitions) {
        commit();
        if (stopping.getCount() > 0 && !crashed) {
            revoked.addAll(partitions);
        }
        forget(partitions);
    }

    @Override
    public void onPartitionsLost(Collection<TopicPartition> partitions) {
        forget(partitions);
        // A static member that is replaced loses them too, as its poll throws.
        if (stopping.getCount() > 0 && !partitions.isEmpty() && ++evictions == MOST_EVICTIONS) {
            fail(new ClientFailure(name
                    + " was evicted from its group twice in a row. Each time its commit"
                    + " failed, and it got the same records again. The lab has stopped it."));
        }
    }

    private void forget(Collection<TopicPartition> partitions) {
        assigned.removeAll(partitions);
        reached.keySet().removeAll(partitions);
        committed.keySet().removeAll(partitions);
    }
}
