package org.partitionlab.planner.internal.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.support.internal.Phrases;

/** How evenly replicas lie on a set of brokers. */
public final class Spread {
    private Spread() {}

    public static Map<String, List<Partition>> byTopic(Layout layout) {
        return layout.partitions().stream()
                .collect(Collectors.groupingBy(Partition::topic, TreeMap::new, Collectors.toList()));
    }

    /** The fewest and the most that one broker has. */
    public record Range(int fewest, int most) {
        public boolean uneven() {
            return most > fewest + 1L;
        }

        @Override
        public String toString() {
            return fewest + " to " + most;
        }
    }

    public static Range of(List<Partition> partitions, Collection<Integer> brokers) {
        return count(partitions.stream().flatMap(partition -> partition.replicas().stream()), brokers);
    }

    /**
     * Where the counts of replicas are more than one apart.
     *
     * @param total in all
     * @param topics by topic, for those that are uneven
     */
    public record Skew(Range total, Map<String, Range> topics) {
        @Override
        public String toString() {
            List<String> parts = new ArrayList<>();
            if (total.uneven()) {
                parts.add("brokers hold from " + total + " replicas");
            }
            Phrases.naming("uneven by topic: ", named(topics), "").ifPresent(parts::add);
            return String.join("; ", parts);
        }
    }

    /** Empty if there is none. */
    public static Optional<Skew> skew(Layout layout, Collection<Integer> brokers) {
        Range total = of(layout.partitions(), brokers);
        Map<String, Range> topics = unevenTopics(layout, partitions -> of(partitions, brokers));
        // Where the totals are within one, their level is no part of the skew.
        return Optional.of(new Skew(total.uneven() ? total : new Range(0, 0), topics))
                .filter(skew -> total.uneven() || !topics.isEmpty());
    }

    /** Empty if each topic is spread within two, and the counts are within a tenth of their mean or within one. */
    public static Optional<Skew> beyondAPlanByBytes(Layout layout, Collection<Integer> brokers) {
        Range total = of(layout.partitions(), brokers);
        double mean = layout.partitions().stream()
                        .mapToInt(any -> any.replicas().size())
                        .sum()
                / (double) brokers.size();
        boolean apart = total.fewest() < Math.min(Math.floor(mean), 0.9 * mean - 1e-6)
                || total.most() > Math.max(Math.ceil(mean), 1.1 * mean + 1e-6);
        Map<String, Range> topics = unevenTopics(layout, partitions -> of(partitions, brokers));
        topics.values().removeIf(range -> range.most() - range.fewest() <= 2);
        return Optional.of(new Skew(apart ? total : new Range(0, 0), topics))
                .filter(skew -> apart || !topics.isEmpty());
    }

    /** The topics of which one broker leads at least two partitions more than another, each with its range. */
    public static List<String> leaderSkewByTopic(
            Layout layout, Collection<Integer> brokers, Function<Partition, Integer> leader) {
        return named(
                unevenTopics(layout, partitions -> count(partitions.stream().map(leader), brokers)));
    }

    private static Map<String, Range> unevenTopics(Layout layout, Function<List<Partition>, Range> count) {
        Map<String, Range> topics = new TreeMap<>();
        byTopic(layout).forEach((topic, partitions) -> topics.put(topic, count.apply(partitions)));
        topics.values().removeIf(range -> !range.uneven());
        return topics;
    }

    private static List<String> named(Map<String, Range> topics) {
        return topics.entrySet().stream()
                .map(topic -> topic.getKey() + " (" + topic.getValue() + ")")
                .toList();
    }

    /** How often each of the brokers is among the ids. */
    public static Range count(Stream<Integer> ids, Collection<Integer> brokers) {
        Map<Integer, Integer> counts = new HashMap<>();
        ids.forEach(broker -> counts.merge(broker, 1, Integer::sum));
        var all = brokers.stream().mapToInt(id -> counts.getOrDefault(id, 0)).summaryStatistics();
        return new Range(all.getMin(), all.getMax());
    }
}
