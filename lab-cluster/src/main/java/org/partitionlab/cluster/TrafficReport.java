package org.partitionlab.cluster;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Set;

/**
 * What became of the records that a {@link Traffic} sent. Records are named by their values.
 *
 * @param acknowledged how many Kafka acknowledged
 * @param failed how many sends ended in an error; Kafka promised nothing about those
 * @param lost those that were acknowledged, and cannot be read
 * @param doubled those that are in the topic more than once
 * @param outOfOrder those that come before a record that was sent earlier with the same key
 * @param unreadable those of {@code lost} whose partition is offline. They may come back, and it is unknown whether
 *     they are doubled or out of order
 */
public record TrafficReport(
        int acknowledged,
        int failed,
        List<String> lost,
        List<String> doubled,
        List<String> outOfOrder,
        List<String> unreadable) {
    private static final int MOST_NAMED = 3;

    public TrafficReport {
        lost = List.copyOf(lost);
        doubled = List.copyOf(doubled);
        outOfOrder = List.copyOf(outOfOrder);
        unreadable = List.copyOf(unreadable);
    }

    /** For a topic of which every partition was read. */
    public TrafficReport(
            int acknowledged, int failed, List<String> lost, List<String> doubled, List<String> outOfOrder) {
        this(acknowledged, failed, lost, doubled, outOfOrder, List.of());
    }

    /** Whether no record was lost, doubled or out of order. */
    public boolean intact() {
        return lost.isEmpty() && doubled.isEmpty() && outOfOrder.isEmpty();
    }

    @Override
    public String toString() {
        Set<String> unknown = Set.copyOf(unreadable);
        List<String> gone =
                lost.stream().filter(record -> !unknown.contains(record)).toList();
        return acknowledged + " acknowledged, " + failed + " failed, "
                + (unknown.isEmpty() ? "" : unknown.size() + " unknown (in a partition that is offline); of the rest, ")
                + some(gone, "lost") + ", "
                + some(doubled, "doubled") + ", " + some(outOfOrder, "out of order");
    }

    private static String some(List<String> records, String what) {
        String named = records.stream().limit(MOST_NAMED).collect(joining(", "))
                + (records.size() > MOST_NAMED ? ", ..." : "");
        return records.size() + " " + what + (records.isEmpty() ? "" : " (" + named + ")");
    }
}
