package org.partitionlab.rehearsal.internal.program;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.Ledger;
import org.partitionlab.cluster.Reading;
import org.partitionlab.support.internal.Polling;

/** Feeds a consumer through its topic, and sees by its output or its commits what it has handled. */
final class ConsumerRole implements Role {

    /** The records that may wait in one partition. Any more, and a slow program would never catch up. */
    private static final int WINDOW = 10;

    private static final int KEYS_A_PARTITION = 4;
    private static final Duration SENDING = Duration.ofSeconds(60);

    private final Contract contract;
    private final Ids ids;
    private final Reading handled;
    private final Reading committed;

    private final Producer<String, String> producer;
    private final GroupWatch group;
    private final @Nullable TopicTail tail;
    private final List<Lane> lanes = new CopyOnWriteArrayList<>();
    private final Map<String, Lane> laneOfKey = new ConcurrentHashMap<>();

    private final AtomicInteger turn = new AtomicInteger();
    private volatile boolean shows;
    private volatile boolean byCommitsAlone;
    private volatile @Nullable Exception refusal;

    /** One partition. The two counts are of its first records, up to the last that was handled or committed. */
    private static final class Lane {
        final int number;
        final List<String> given = new ArrayList<>();
        final Trickle trickle = new Trickle();
        int handled;
        int committed;
        /** As {@code handled}, but only since the last start, after which a program may read all again. */
        int handledAnew;

        Lane(int number) {
            this.number = number;
        }
    }

    ConsumerRole(Contract contract, Ids ids, LabClients clients, KeySpread spread) {
        this.contract = contract;
        this.ids = ids;

        handled = ids.ledger().newReading();
        committed = ids.ledger().newReading();
        producer = clients.producer();
        group = new GroupWatch(clients, contract.topic());
        IntStream.range(0, contract.partitions()).forEach(number -> lanes.add(new Lane(number)));
        String output = contract.outputTopic();
        tail = output == null
                ? null
                : new TopicTail(clients, output, ids, (id, partition) -> {
                    spread.saw(id, partition);
                    saw(id, "partition " + partition);
                });
    }

    @Override
    public void printed(String id, boolean onStandardOutput, int lane) {
        if (contract.outputTopic() == null) {
            saw(id, lane + " " + onStandardOutput);
        }
    }

    @Override
    public synchronized void instanceStarts() {
        lanes.forEach(lane -> lane.handledAnew = 0);
    }

    private synchronized void saw(String id, String where) {
        String key = ids.keyOf(id);
        handled.saw(id, key + " " + where);
        Lane lane = requireNonNull(laneOfKey.get(key));
        // Ids sort in the order in which they were given.
        int count = Collections.binarySearch(lane.given, id) + 1;
        lane.handled = Math.max(lane.handled, count);
        if (count > lane.handledAnew) {
            lane.handledAnew = count;
            lane.trickle.progressed();
        }
        shows = true;
    }

    private synchronized void followCommits() {
        Map<Integer, Long> commits = group.commits();
        for (Lane lane : lanes) {
            while (lane.committed < lane.given.size()) {
                Ledger.Entry next =
                        ids.ledger().find(lane.given.get(lane.committed)).orElseThrow();
                if (next.fate() == Ledger.Fate.UNKNOWN || next.offset() >= commits.getOrDefault(lane.number, -1L)) {
                    break;
                }
                committed.saw(next.value(), lane.number);
                lane.committed++;
            }
        }
    }

    private int progressOf(Lane lane) {
        return byCommitsAlone ? lane.committed : lane.handled;
    }

    @Override
    public void feedOne() {
        followCommits();
        Lane lane = lanes.get(turn.getAndIncrement() % lanes.size());
        if (waitingIn(lane) < WINDOW || lane.trickle.isDue()) {
            var unused = send(lane);
        }
    }

    private synchronized int waitingIn(Lane lane) {
        return lane.given.size() - Math.max(lane.handled, lane.committed);
    }

    /** One at a time, so that the ids of a partition reach it in order. */
    private Future<RecordMetadata> send(Lane lane) {
        synchronized (producer) {
            String key;
            String id;
            synchronized (this) {
                key = "key-" + (lane.number * KEYS_A_PARTITION + lane.given.size() % KEYS_A_PARTITION);
                laneOfKey.put(key, lane);
                id = ids.next(key);
                lane.given.add(id);
            }
            return producer.send(
                    new ProducerRecord<>(contract.topic(), lane.number, key, contract.valueOf(id)), (place, error) -> {
                        if (error == null) {
                            ids.ledger().acknowledged(id, place);
                        } else {
                            refusal = error;
                            ids.ledger().note(id, Ledger.Fate.FAILED);
                        }
                    });
        }
    }

    @Override
    public void burst(int count) {
        awaitAll(IntStream.range(0, count)
                .mapToObj(number -> send(lanes.get(number % lanes.size())))
                .toList());
    }

    /** The topic has got one more partition. It is given so many records at once, and its share from then on. */
    void fillNewPartition(int count) {
        Lane lane = new Lane(lanes.size());
        awaitAll(IntStream.range(0, count).mapToObj(unused -> send(lane)).toList());
        lanes.add(lane);
    }

    private void awaitAll(List<Future<RecordMetadata>> sent) {
        Polling.every(Duration.ofMillis(1))
                .atMost(SENDING)
                .until(() -> sent.stream().allMatch(Future::isDone));
    }

    @Override
    public List<String> notWorkingSince(int mark) {
        return behind(mark, this::progressOf);
    }

    /** Whether it has committed any record that was given after the mark. */
    boolean hasCommittedSince(int mark) {
        return notCommittingSince(mark).size() < lanes.size();
    }

    /** The partitions in which it has committed no record that was given after the mark. */
    List<String> notCommittingSince(int mark) {
        return behind(mark, lane -> lane.committed);
    }

    private synchronized List<String> behind(int mark, ToIntFunction<Lane> progress) {
        followCommits();
        return lanes.stream()
                .filter(lane -> progress.applyAsInt(lane) == 0
                        || ids.ledger().indexOf(lane.given.get(progress.applyAsInt(lane) - 1)) < mark)
                .map(lane -> "partition " + lane.number)
                .toList();
    }

    @Override
    public Reading outcome() {
        return byCommitsAlone ? committed : handled;
    }

    @Override
    public void catchUp() {
        tail().ifPresent(TopicTail::catchUp);
        group.readCommits();
        followCommits();
    }

    @Override
    public List<Ledger.Entry> missing(List<Ledger.Entry> entries) {
        return outcome().missing(entries).stream()
                .filter(entry -> entry.fate() != Ledger.Fate.FAILED)
                .toList();
    }

    /** A program that works in parallel handles later records first, so where there is a commit, only that counts. */
    @Override
    public synchronized boolean wentPast(Ledger.Entry entry) {
        Lane lane = requireNonNull(laneOfKey.get(ids.keyOf(entry.value())));
        return isFollowed(entry) && (!group.commits().containsKey(lane.number) || committed.has(entry.value()));
    }

    /** Whether a later record of its partition was handled. */
    synchronized boolean isFollowed(Ledger.Entry entry) {
        Lane lane = requireNonNull(laneOfKey.get(ids.keyOf(entry.value())));
        return Collections.binarySearch(lane.given, entry.value()) < progressOf(lane);
    }

    boolean isCommitted(Ledger.Entry entry) {
        return committed.has(entry.value());
    }

    @Override
    public boolean wouldLose(int mark) {
        followCommits();
        return missing(ids.ledger().entriesFrom(mark)).stream().anyMatch(this::isCommitted);
    }

    @Override
    public synchronized boolean wouldDouble() {
        followCommits();
        return lanes.stream().anyMatch(lane -> progressOf(lane) > lane.committed);
    }

    @Override
    public synchronized int done() {
        return lanes.stream().mapToInt(this::progressOf).sum();
    }

    @Override
    public synchronized int lag() {
        return lanes.stream()
                .mapToInt(lane -> lane.given.size() - progressOf(lane))
                .sum();
    }

    @Override
    public synchronized int lagBefore(int mark) {
        List<Ledger.Entry> later = ids.ledger().entriesFrom(mark);
        int lag = 0;
        for (Lane lane : lanes) {
            int place = later.isEmpty()
                    ? lane.given.size()
                    : Collections.binarySearch(lane.given, later.get(0).value());
            lag += Math.max(0, (place < 0 ? -place - 1 : place) - (byCommitsAlone ? lane.committed : lane.handledAnew));
        }
        return lag;
    }

    @Override
    public Optional<TopicTail> tail() {
        return Optional.ofNullable(tail);
    }

    GroupWatch group() {
        return group;
    }

    /** Whether it has printed an id, or written one. */
    boolean showsRecords() {
        return shows;
    }

    void judgeByCommitsAlone() {
        byCommitsAlone = true;
    }

    boolean isJudgedByCommitsAlone() {
        return byCommitsAlone;
    }

    /** Why Kafka has refused one of the lab's own records. */
    Optional<Exception> refusal() {
        return Optional.ofNullable(refusal);
    }

    @Override
    public void close() {
        producer.close(Duration.ZERO);
        group.close();
        tail().ifPresent(TopicTail::close);
    }
}
