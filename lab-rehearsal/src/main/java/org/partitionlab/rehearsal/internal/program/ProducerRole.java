package org.partitionlab.rehearsal.internal.program;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.partitionlab.cluster.Ledger;
import org.partitionlab.cluster.Reading;

/** Feeds a producer on its input, and compares what it prints with what its topic holds. */
final class ProducerRole implements Role {

    private static final int WINDOW = 100;
    private static final int KEYS = 16;

    /** So many values in a row, printed and stored, have had each key twice. */
    static final int RUN = 2 * KEYS;

    private final Contract contract;
    private final Ids ids;
    private final Reading stored;
    private final TopicTail tail;
    private final Consumer<String> input;
    private final Trickle trickle = new Trickle();
    private final AtomicInteger furthest = new AtomicInteger();
    private final AtomicInteger printed = new AtomicInteger();
    private final AtomicInteger arrived = new AtomicInteger();

    ProducerRole(Contract contract, Ids ids, LabClients clients, KeySpread spread, Consumer<String> input) {
        this.contract = contract;
        this.ids = ids;
        this.input = input;
        stored = ids.ledger().newReading();
        tail = new TopicTail(clients, contract.topic(), ids, (id, partition) -> {
            stored.saw(id, ids.keyOf(id) + " " + partition);
            spread.saw(id, partition);
            arrived.incrementAndGet();
            reached(id);
        });
    }

    /** An error message may name a value too, so standard error is no acknowledgement. */
    @Override
    public void printed(String id, boolean onStandardOutput, int lane) {
        if (onStandardOutput && ids.ledger().find(id).orElseThrow().fate() == Ledger.Fate.UNKNOWN) {
            ids.ledger().note(id, Ledger.Fate.ACKNOWLEDGED);
            printed.incrementAndGet();
            reached(id);
        }
    }

    private void reached(String id) {
        furthest.accumulateAndGet(ids.ledger().indexOf(id) + 1, Math::max);
        trickle.progressed();
    }

    @Override
    public void feedOne() {
        if (lag() < WINDOW || trickle.isDue()) {
            burst(1);
        }
    }

    @Override
    public synchronized void burst(int count) {
        for (int given = 0; given < count; given++) {
            String key = "key-" + ids.ledger().size() % KEYS;
            input.accept((contract.ordered() ? key + "\t" : "") + contract.valueOf(ids.next(key)));
        }
    }

    @Override
    public List<String> notWorkingSince(int mark) {
        int run = 0;
        for (Ledger.Entry entry : ids.ledger().entriesFrom(mark)) {
            run = entry.fate() == Ledger.Fate.ACKNOWLEDGED && stored.has(entry.value()) ? run + 1 : 0;
            if (run == RUN) {
                return List.of();
            }
        }
        return List.of("its input");
    }

    @Override
    public Reading outcome() {
        return stored;
    }

    @Override
    public void catchUp() {
        tail.catchUp();
    }

    @Override
    public List<Ledger.Entry> missing(List<Ledger.Entry> entries) {
        return stored.missing(entries).stream()
                .filter(entry -> entry.fate() == Ledger.Fate.ACKNOWLEDGED)
                .toList();
    }

    /** It has said that Kafka has the record. One that still arrives is found by the last reading. */
    @Override
    public boolean wentPast(Ledger.Entry entry) {
        return true;
    }

    @Override
    public boolean wouldLose(int mark) {
        return !missing(ids.ledger().entriesFrom(mark)).isEmpty();
    }

    /** No value is given twice. */
    @Override
    public boolean wouldDouble() {
        return false;
    }

    @Override
    public int done() {
        return printed.get();
    }

    /** How many records have reached the topic, printed or not. */
    int arrived() {
        return arrived.get();
    }

    @Override
    public int lag() {
        return ids.ledger().size() - furthest.get();
    }

    @Override
    public int lagBefore(int mark) {
        return Math.max(0, mark - furthest.get());
    }

    @Override
    public Optional<TopicTail> tail() {
        return Optional.of(tail);
    }

    @Override
    public void close() {
        tail.close();
    }
}
