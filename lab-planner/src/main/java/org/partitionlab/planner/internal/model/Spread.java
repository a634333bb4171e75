package org.partitionlab.planner.internal.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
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

    /** The fewest and the most replicas that one of the brokers holds. */
    public static IntSummaryStatistics of(List<Partition> partitions, Collection<Integer> brokers) {
        return count(partitions.stream().flatMap(partition -> partition.replicas().stream()), brokers);
    }

    public static boolean uneven(IntSummaryStatistics counts) {
        return counts.getCount() > 0 && counts.getMax() - counts.getMin() > 1;
    }

    public static String range(IntSummaryStatistics counts) {
        return counts.getMin() + " to " + counts.getMax();
    }

    /** In words, where the counts are more than one apart: in all, and by topic. Empty if nowhere. */
    public static Optional<String> skew(Layout layout, Collection<Integer> brokers) {
        List<String> topics = new ArrayList<>();
        byTopic(layout).forEach((topic, partitions) -> {
            IntSummaryStatistics counts = of(partitions, brokers);
            if (uneven(counts)) {
                topics.add(topic + " (" + range(counts) + ")");
            }
        });
        IntSummaryStatistics total = of(layout.partitions(), brokers);
        List<String> parts = new ArrayList<>();
        if (uneven(total)) {
            parts.add("brokers hold from " + range(total) + " replicas");
        }
        if (!topics.isEmpty()) {
            parts.add("uneven by topic: " + Phrases.some(topics));
        }
        return parts.isEmpty() ? Optional.empty() : Optional.of(String.join("; ", parts));
    }

    /** The topics of which one broker leads at least two partitions more than another, each with its range. */
    public static List<String> leaderSkewByTopic(
            Layout layout, Collection<Integer> brokers, ToIntFunction<Partition> leader) {
        List<String> topics = new ArrayList<>();
        byTopic(layout).forEach((topic, partitions) -> {
            IntSummaryStatistics counts = count(partitions.stream().map(leader::applyAsInt), brokers);
            if (uneven(counts)) {
                topics.add(topic + " (" + range(counts) + ")");
            }
        });
        return topics;
    }

    private static IntSummaryStatistics count(Stream<Integer> ids, Collection<Integer> brokers) {
        Map<Integer, Integer> counts = new HashMap<>();
        ids.forEach(broker -> counts.merge(broker, 1, Integer::sum));
        return brokers.stream()
                .mapToInt(broker -> counts.getOrDefault(broker, 0))
                .summaryStatistics();
    }
}
