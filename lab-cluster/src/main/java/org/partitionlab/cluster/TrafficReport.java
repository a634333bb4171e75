package org.partitionlab.cluster;

import static java.util.stream.Collectors.joining;

import java.util.List;

/**
 * What became of the records that a {@link Traffic} sent. Records are named by their values.
 *
 * @param acknowledged how many Kafka acknowledged
 * @param failed how many sends ended in an error; Kafka promised nothing about those
 * @param lost those that were acknowledged, and cannot be read
 * @param doubled those that are in the topic more than once
 * @param outOfOrder those that come before a record that was sent earlier with the same key
 */
public record TrafficReport(
        int acknowledged, int failed, List<String> lost, List<String> doubled, List<String> outOfOrder) {
    private static final int MOST_NAMED = 3;

    public TrafficReport {
        lost = List.copyOf(lost);
        doubled = List.copyOf(doubled);
        outOfOrder = List.copyOf(outOfOrder);
    }

    /** Whether no record was lost, doubled or out of order. */
    public boolean intact() {
        return lost.isEmpty() && doubled.isEmpty() && outOfOrder.isEmpty();
    }

    @Override
    public String toString() {
        return acknowledged + " acknowledged, " + failed + " failed, " + some(lost, "lost") + ", "
                + some(doubled, "doubled") + ", " + some(outOfOrder, "out of order");
    }

    private static String some(List<String> records, String what) {
        String named = records.stream().limit(MOST_NAMED).collect(joining(", "))
                + (records.size() > MOST_NAMED ? ", ..." : "");
        return records.size() + " " + what + (records.isEmpty() ? "" : " (" + named + ")");
    }
}
