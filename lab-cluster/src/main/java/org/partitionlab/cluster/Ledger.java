package org.partitionlab.cluster;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/**
 * Gives each record a value of its own, and keeps what the sender was told of it. A {@link Reading} then shows which
 * were lost, doubled or put out of order. {@link Traffic} keeps one; use it directly with a producer of your own.
 *
 * <p>Any thread may call it.
 */
public final class Ledger {

    /** What a sender knows. Only an acknowledged record can be lost, and only an aborted one must not be read. */
    public enum Fate {
        UNKNOWN,
        ACKNOWLEDGED,
        FAILED,
        ABORTED
    }

    /** One record. Its partition is null, and its offset -1, unless an acknowledgement has named them. */
    public record Entry(String value, Fate fate, @Nullable TopicPartition partition, long offset) {}

    private static final Pattern NUMBER = Pattern.compile("0|[1-9]\\d{0,8}");

    private final String prefix;
    private final int first;
    private final List<Entry> entries = new ArrayList<>();

    /** Each value is the prefix and a number, which counts up from {@code first}. */
    public Ledger(String prefix, int first) {
        this.prefix = prefix;
        this.first = first;
    }

    /** A new value, whose fate is unknown. */
    public synchronized String next() {
        String value = prefix + (first + entries.size());
        entries.add(new Entry(value, Fate.UNKNOWN, null, -1));
        return value;
    }

    /** Notes that Kafka has acknowledged it, at this place. */
    public synchronized void acknowledged(String value, RecordMetadata place) {
        note(new Entry(value, Fate.ACKNOWLEDGED, new TopicPartition(place.topic(), place.partition()), place.offset()));
    }

    /** Notes a fate that comes with no place. */
    public synchronized void note(String value, Fate fate) {
        note(new Entry(value, fate, null, -1));
    }

    private void note(Entry entry) {
        int index = indexOf(entry.value());
        if (index < 0) {
            throw new IllegalArgumentException(entry.value() + " is not a value of this ledger.");
        }
        entries.set(index, entry);
    }

    /** How many values it has given out. */
    public synchronized int size() {
        return entries.size();
    }

    /** Those that were given out after the first so many, as they are now. */
    public synchronized List<Entry> entriesFrom(int skipped) {
        return List.copyOf(entries.subList(skipped, entries.size()));
    }

    /** Those that have this fate now, in the order in which they were given out. */
    public List<Entry> entries(Fate fate) {
        return entriesFrom(0).stream().filter(entry -> entry.fate() == fate).toList();
    }

    /** Empty for text that is none of its values. */
    public synchronized Optional<Entry> find(String value) {
        int index = indexOf(value);
        return index < 0 ? Optional.empty() : Optional.of(entries.get(index));
    }

    /** How many were given out before it; -1 for text that is none of its values. */
    public synchronized int indexOf(String value) {
        String digits = value.startsWith(prefix) ? value.substring(prefix.length()) : "";
        int index = NUMBER.matcher(digits).matches() ? Integer.parseInt(digits) - first : -1;
        return index >= 0 && index < entries.size() ? index : -1;
    }

    /** A reading that has seen nothing yet. */
    public Reading newReading() {
        return new Reading(this);
    }
}
