package org.partitionlab.cluster;

import java.time.Duration;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.cluster.internal.ToTheEnd;

/**
 * What one reader has seen of a {@link Ledger}'s records. Its memory grows with the ledger, and not with how much is
 * read. Any thread may call it.
 */
public final class Reading {

    private final Ledger ledger;
    private final BitSet seen = new BitSet();
    private final BitSet doubled = new BitSet();
    private final BitSet outOfOrder = new BitSet();
    private final Map<Object, Integer> latest = new HashMap<>();

    Reading(Ledger ledger) {
        this.ledger = ledger;
    }

    /**
     * Notes one value, and passes over any that is not the ledger's. Those with an equal {@code sequence}, such as
     * their key, must first be seen in the order in which they were given out.
     */
    public synchronized void saw(String value, Object sequence) {
        int index = ledger.indexOf(value);
        if (index >= 0 && seen.get(index)) {
            doubled.set(index);
        } else if (index >= 0) {
            seen.set(index);
            outOfOrder.set(index, latest.merge(sequence, index, Math::max) != index);
        }
    }

    /**
     * Reads the partitions to their end, with order by partition and key. {@code valueOf} gives a record's value in
     * the ledger, or any other text. Returns the partitions that were not read to their end within the limit.
     */
    public <K, V> List<TopicPartition> read(
            org.apache.kafka.clients.consumer.Consumer<K, V> consumer,
            Collection<TopicPartition> partitions,
            Duration limit,
            Function<ConsumerRecord<K, V>, String> valueOf) {
        return ToTheEnd.read(
                consumer,
                partitions,
                limit,
                record -> saw(valueOf.apply(record), record.topic() + " " + record.partition() + " " + record.key()));
    }

    /** Whether it has seen this value. */
    public synchronized boolean has(String value) {
        int index = ledger.indexOf(value);
        return index >= 0 && seen.get(index);
    }

    /** Those of the entries that it has not seen. Take them before reading, or they may be newer than what was read. */
    public List<Ledger.Entry> missing(List<Ledger.Entry> entries) {
        return entries.stream().filter(entry -> !has(entry.value())).toList();
    }

    /** The values that it has seen. */
    public List<String> seen() {
        return valuesOf(seen);
    }

    /** The values that it has seen more than once. */
    public List<String> doubled() {
        return valuesOf(doubled);
    }

    /** The values that it first saw after a later one of the same sequence. */
    public List<String> outOfOrder() {
        return valuesOf(outOfOrder);
    }

    private synchronized List<String> valuesOf(BitSet indexes) {
        List<Ledger.Entry> all = ledger.entriesFrom(0);
        return indexes.stream().mapToObj(index -> all.get(index).value()).toList();
    }
}
