package org.partitionlab.planner.internal.read;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Finding;
import org.partitionlab.support.internal.LabException;
import org.partitionlab.support.internal.UserText;

/** Reads a state from what {@code --describe} or kcat printed, or from reassignment JSON. */
public final class StateText {
    static final Pattern TOPIC_NAME = Pattern.compile("[A-Za-z0-9._-]{1,249}");

    private StateText() {}

    /**
     * Tells which of them the text is, and reads it.
     *
     * @throws LabException naming the line or the partition, if the text is faulty or cut short
     */
    public static ClusterState read(String text, String name) {
        Completeness completeness = new Completeness();
        ClusterState state = read(text, name, completeness);
        completeness.gap().ifPresent(gap -> {
            throw new LabException(name + gap);
        });
        return state;
    }

    /** As {@link #read}, for a state that is only looked at: a list of only some partitions gets a warning. */
    public static ClusterState readEvenPartly(String text, String name) {
        Completeness completeness = new Completeness();
        ClusterState state = read(text, name, completeness);
        return completeness
                .gap()
                .map(gap -> Stream.concat(Stream.of("The list is partial. " + name + gap), state.warnings().stream()))
                .map(warnings -> state.withSource(ClusterState.Source.SOME_PARTITIONS, warnings.toList()))
                .orElse(state);
    }

    private static ClusterState read(String text, String name, Completeness completeness) {
        if (DescribeText.isIn(text)) {
            return new DescribeText(name, completeness).read(text);
        }
        if (KcatText.isIn(text)) {
            return new KcatText(name).read(text, completeness);
        }
        if (!JsonBlocks.isIn(text)) {
            OtherListings.refuse(text, name);
            String neither =
                    " holds neither the output of kafka-topics.sh --describe or kcat -L, nor reassignment JSON.";
            throw new LabException(name + (text.isBlank() ? " is empty." : neither + UserText.adviceOn(text)));
        }
        PlanText json = PlanText.read(text, name, JsonBlocks.Wanted.CURRENT);
        if (!json.faults().isEmpty()) {
            var faults = json.faults().stream().limit(5).map(Finding::text);
            throw new LabException(name + ": " + faults.collect(Collectors.joining(" ")));
        }
        List<Partition> partitions = json.plan().moves().stream()
                .map(move -> Partition.of(move.topic(), move.partition(), move.replicas()))
                .toList();
        Map<String, List<Integer>> numbers = partitions.stream()
                .collect(Collectors.groupingBy(
                        Partition::topic, TreeMap::new, Collectors.mapping(Partition::number, Collectors.toList())));
        numbers.forEach((topic, present) -> completeness.check(topic, present, Collections.max(present) + 1L));
        List<String> warnings = json.remarks().stream().map(Finding::text).toList();
        return ClusterState.of(partitions, List.of()).withSource(ClusterState.Source.REPLICA_LISTS, warnings);
    }
}
