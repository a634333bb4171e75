package org.partitionlab.planner.internal.read;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Finding;
import org.partitionlab.support.internal.LabException;

/** Reads a state from what {@code --describe} printed, or from reassignment JSON. */
public final class StateText {
    static final Pattern TOPIC_NAME = Pattern.compile("[A-Za-z0-9._-]{1,249}");

    private StateText() {}

    /**
     * Tells which of the two the text is, and reads it.
     *
     * @throws LabException naming the line or the partition, if the text is faulty or cut short
     */
    public static ClusterState read(String text, String name) {
        if (DescribeText.isIn(text)) {
            return new DescribeText(name).read(text);
        }
        if (!JsonBlocks.isIn(text)) {
            throw new LabException(name
                    + (text.isBlank()
                            ? " is empty."
                            : " holds neither the output of kafka-topics.sh --describe nor reassignment JSON."));
        }
        PlanText json = PlanText.read(text, name, JsonBlocks.Wanted.CURRENT);
        List<String> faults = json.faults().stream().map(Finding::text).toList();
        if (!faults.isEmpty()) {
            throw new LabException(
                    name + ": " + String.join(" ", faults.stream().limit(5).toList()));
        }
        List<Partition> partitions = json.plan().moves().stream()
                .map(move -> Partition.of(move.topic(), move.partition(), move.replicas()))
                .toList();
        Map<String, List<Integer>> numbers = partitions.stream()
                .collect(Collectors.groupingBy(
                        Partition::topic, TreeMap::new, Collectors.mapping(Partition::number, Collectors.toList())));
        numbers.forEach((topic, present) -> requireComplete(name, topic, present, Collections.max(present) + 1L));
        return ClusterState.of(
                partitions, json.remarks().stream().map(Finding::text).toList());
    }

    /** The numbers are distinct. */
    static void requireComplete(String name, String topic, Collection<Integer> present, long count) {
        if (present.size() < count) {
            Set<Integer> known = Set.copyOf(present);
            String missing = LongStream.range(0, count)
                    .filter(number -> !known.contains((int) number))
                    .limit(12)
                    .mapToObj(number -> topic + "-" + number)
                    .collect(joining(", "));
            throw new LabException(name + " is cut short, or lists only some partitions: it lacks " + missing
                    + (count - present.size() > 12 ? " and more." : "."));
        }
    }
}
