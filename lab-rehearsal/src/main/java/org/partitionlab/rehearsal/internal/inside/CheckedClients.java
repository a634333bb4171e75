package org.partitionlab.rehearsal.internal.inside;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.cluster.Ledger;
import org.partitionlab.cluster.Reading;
import org.partitionlab.cluster.internal.KafkaLog;
import org.partitionlab.rehearsal.internal.bridge.ReleaseClients;
import org.partitionlab.rehearsal.internal.bridge.TrafficCheck;
import org.partitionlab.support.internal.KafkaReply;

/** The traffic of a rehearsal. Each record has a value of its own, so that it can be looked for later. */
final class CheckedClients implements ReleaseClients {
    private static final String PLAIN = "the producer";
    private static final String TRANSACTIONAL = "the transactional producer";
    private static final String GROUP = "the group";
    private static final int PER_STEP = 3;
    private static final int ABORT_EVERY = 5;

    private final ClientMaker maker;
    private final List<String> topics;
    private final Map<String, BusyClient<?>> clients;
    private final Ledger ledger = new Ledger("", 1);
    private final Reading consumed = ledger.newReading();
    private final AtomicInteger writes = new AtomicInteger();
    private final AtomicInteger commits = new AtomicInteger();
    private final AtomicInteger transactions = new AtomicInteger();

    CheckedClients(ClientMaker maker, String plainTopic, String transactionalTopic, int transactionMs) {
        this.maker = maker;
        topics = List.of(plainTopic, transactionalTopic);
        clients = new TreeMap<>(Map.of(
                PLAIN,
                new BusyClient<>(PLAIN, () -> maker.producer(Map.of()), producer -> write(producer, plainTopic)),
                TRANSACTIONAL,
                new BusyClient<>(
                        TRANSACTIONAL,
                        () -> transactional(transactionMs),
                        producer -> transact(producer, transactionalTopic)),
                GROUP,
                new BusyClient<>(GROUP, () -> maker.consumer(Map.of("group.id", "rehearsal")), this::consume)));
        clients.values().forEach(BusyClient::start);
    }

    @Override
    public TrafficCheck check() {
        List<Ledger.Entry> promised = ledger.entries(Ledger.Fate.ACKNOWLEDGED);
        int written = writes.get();
        int committed = commits.get();
        Map<String, String> stuck = new TreeMap<>();
        // A later commit also shows that the markers of the earlier ones are written.
        await(PLAIN, () -> writes.get() > written + 1, stuck);
        await(TRANSACTIONAL, () -> commits.get() > committed + 1, stuck);
        Reading stored = ledger.newReading();
        boolean whole = readAll(stored);
        if (whole) {
            List<String> values = stored.seen();
            await(GROUP, () -> values.stream().allMatch(consumed::has), stuck);
        } else {
            stuck.put("a new consumer", "");
        }
        Map<String, String> errors = new TreeMap<>();
        clients.forEach((name, client) -> errors.put(name, client.takeError()));
        errors.values().removeIf(String::isEmpty);
        return new TrafficCheck(
                promised.size(),
                whole,
                stored.missing(promised).size(),
                stored.doubled().size(),
                (int) ledger.entries(Ledger.Fate.ABORTED).stream()
                        .filter(entry -> stored.has(entry.value()))
                        .count(),
                stuck,
                errors);
    }

    @Override
    public Map<String, String> writeAndRead(List<String> probed) {
        return new TopicProbe(maker).writeAndRead(probed);
    }

    @Override
    public void close() {
        clients.values().forEach(BusyClient::stop);
    }

    private void await(String client, Callable<Boolean> progress, Map<String, String> stuck) {
        if (!ClientMaker.until(progress)) {
            stuck.put(client, requireNonNull(clients.get(client)).lastError());
        }
    }

    private Producer<String, String> transactional(int transactionMs) {
        Producer<String, String> producer =
                maker.producer(Map.of("transactional.id", "rehearsal", "transaction.timeout.ms", "" + transactionMs));
        try {
            producer.initTransactions();
            return producer;
        } catch (RuntimeException e) {
            producer.close(Duration.ZERO);
            throw e;
        }
    }

    private void write(Producer<String, String> producer, String topic) {
        note(send(producer, topic), Ledger.Fate.ACKNOWLEDGED);
        writes.incrementAndGet();
    }

    private void transact(Producer<String, String> producer, String topic) {
        producer.beginTransaction();
        List<String> values = send(producer, topic);
        if (transactions.incrementAndGet() % ABORT_EVERY == 0) {
            note(values, Ledger.Fate.ABORTED);
            producer.abortTransaction();
        } else {
            producer.commitTransaction();
            note(values, Ledger.Fate.ACKNOWLEDGED);
            commits.incrementAndGet();
        }
    }

    private void note(List<String> values, Ledger.Fate fate) {
        values.forEach(value -> ledger.note(value, fate));
    }

    /** One record to each partition. */
    private List<String> send(Producer<String, String> producer, String topic) {
        Map<String, Future<RecordMetadata>> sent = new HashMap<>();
        for (int partition = 0; partition < PER_STEP; partition++) {
            String value = ledger.next();
            sent.put(value, producer.send(new ProducerRecord<>(topic, partition, value, value)));
        }
        sent.values().forEach(each -> KafkaReply.of(each).orThrow(KafkaException::new));
        return List.copyOf(sent.keySet());
    }

    private void consume(KafkaConsumer<String, String> consumer) {
        if (consumer.subscription().isEmpty()) {
            consumer.subscribe(topics);
        }
        var records = consumer.poll(ClientMaker.POLL);
        records.forEach(record -> consumed.saw(record.value(), record.key()));
        if (!records.isEmpty()) {
            consumer.commitSync();
        }
    }

    /** Says whether it got to the end. */
    private boolean readAll(Reading reading) {
        List<TopicPartition> partitions = topics.stream()
                .flatMap(topic -> IntStream.range(0, PER_STEP).mapToObj(number -> new TopicPartition(topic, number)))
                .toList();
        try (var consumer = maker.consumer(Map.of("max.poll.records", "100000"))) {
            return reading.read(consumer, partitions, ClientMaker.LIMIT, ConsumerRecord::value)
                    .isEmpty();
        } catch (KafkaException e) {
            KafkaLog.note(e);
            return false;
        }
    }
}
