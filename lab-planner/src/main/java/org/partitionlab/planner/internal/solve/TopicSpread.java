package org.partitionlab.planner.internal.solve;

import java.util.List;
import java.util.stream.IntStream;

/**
 * How far each topic of a {@link Packing} is from being spread within one or two replicas.
 *
 * <p>Counts are kept relative to a base, which is a bin's fair count rounded down. Counts that are at most two apart,
 * and have the right sum, lie either all in base - 1 to base + 1, or all in base to base + 2. So a topic's distance is
 * the lesser of its distances from those two windows.
 */
final class TopicSpread {
    private final int bins;
    private final int width;
    private final int[] counts;
    private final int[] fromLower;
    private final int[] fromUpper;
    private final long[] largest;

    /**
     * With no replica booked yet.
     *
     * @param bases for each topic, the base of each bin
     * @param largest for each topic, its largest partition's size
     */
    TopicSpread(List<int[]> bases, long[] largest, int bins, int width) {
        this.bins = bins;
        this.width = width;
        this.largest = largest;
        counts = new int[bases.size() * bins];
        fromLower = new int[bases.size()];
        fromUpper = new int[bases.size()];
        for (int topic = 0; topic < bases.size(); topic++) {
            for (int bin = 0; bin < bins; bin++) {
                int count = -bases.get(topic)[bin];
                counts[topic * bins + bin] = count;
                fromLower[topic] += lower(count);
                fromUpper[topic] += upper(count);
            }
        }
    }

    /** For items that are all of topic 0, and may lie as they like. */
    static TopicSpread none(int bins) {
        return new TopicSpread(List.of(new int[bins]), new long[1], bins, Integer.MAX_VALUE / 2);
    }

    private int lower(int count) {
        return Math.max(0, Math.max(1 - width - count, count - 1));
    }

    private int upper(int count) {
        return Math.max(0, Math.max(-count, count - width));
    }

    int topics() {
        return fromLower.length;
    }

    long largest(int topic) {
        return largest[topic];
    }

    /** Above the base. */
    int count(int topic, int bin) {
        return counts[topic * bins + bin];
    }

    void add(int topic, int bin, int sign) {
        int was = counts[topic * bins + bin];
        counts[topic * bins + bin] = was + sign;
        fromLower[topic] += lower(was + sign) - lower(was);
        fromUpper[topic] += upper(was + sign) - upper(was);
    }

    /** What moving one replica would add to the topic's distance. */
    int change(int topic, int from, int to) {
        int left = count(topic, from);
        int right = count(topic, to);
        int lower = fromLower[topic] + lower(left - 1) - lower(left) + lower(right + 1) - lower(right);
        int upper = fromUpper[topic] + upper(left - 1) - upper(left) + upper(right + 1) - upper(right);
        return Math.min(lower, upper) - distance(topic);
    }

    int distance(int topic) {
        return Math.min(fromLower[topic], fromUpper[topic]);
    }

    int broken() {
        return IntStream.range(0, topics()).map(this::distance).sum();
    }
}
