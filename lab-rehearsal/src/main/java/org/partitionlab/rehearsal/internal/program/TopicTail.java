package org.partitionlab.rehearsal.internal.program;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.PartitionInfo;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.cluster.internal.ToTheEnd;
import org.partitionlab.support.internal.LabException;

/** Follows the topic that a program writes to, and tells of each id in it. */
final class TopicTail implements AutoCloseable {

    private static final Duration LIMIT = Duration.ofSeconds(30);

    private final String topic;
    private final Ids ids;
    private final BiConsumer<String, Integer> stored;
    private final KafkaConsumer<String, String> consumer;
    private final ReentrantLock turn = new ReentrantLock(true);
    private final ScheduledExecutorService thread;
    private volatile int latestPartition;

    /** {@code stored} is given each id with its partition. */
    TopicTail(LabClients clients, String topic, Ids ids, BiConsumer<String, Integer> stored) {
        this.topic = topic;
        this.ids = ids;
        this.stored = stored;
        consumer = clients.consumer();
        thread = LabClients.repeat(
                "lab-tail",
                Duration.ofMillis(1),
                () -> inTurn(() -> {
                    List<TopicPartition> partitions = listed(consumer.partitionsFor(topic));
                    if (partitions.size() > consumer.assignment().size()) {
                        consumer.assign(partitions);
                    }
                    consumer.poll(Duration.ofMillis(20)).forEach(this::take);
                    return true;
                }));
    }

    private List<TopicPartition> listed(List<PartitionInfo> partitions) {
        return partitions.stream()
                .map(one -> new TopicPartition(topic, one.partition()))
                .toList();
    }

    private void take(ConsumerRecord<String, String> record) {
        for (String id : ids.in(String.valueOf(record.value()))) {
            latestPartition = record.partition();
            stored.accept(id, record.partition());
        }
    }

    private boolean inTurn(BooleanSupplier work) {
        turn.lock();
        try {
            return work.getAsBoolean();
        } finally {
            turn.unlock();
        }
    }

    /** The partition in which it saw an id last. */
    int latestPartition() {
        return latestPartition;
    }

    /** Returns once it has told of all that is committed by now. */
    void catchUp() {
        // Unlike partitionsFor, listTopics always asks a broker, and so knows of a partition that is new.
        if (!inTurn(() -> ToTheEnd.read(
                        consumer, listed(consumer.listTopics().getOrDefault(topic, List.of())), LIMIT, this::take)
                .isEmpty())) {
            throw new LabException(
                    "The lab could not read " + topic + " to its end, and so cannot judge. See kafka.log.");
        }
    }

    @Override
    public void close() {
        thread.shutdown();
        consumer.wakeup();
        inTurn(() -> {
            consumer.close();
            return true;
        });
    }
}
