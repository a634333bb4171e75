package org.partitionlab.planner.internal.check;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.support.internal.Phrases;

/** Names the topics that a plan leaves with fewer copies, which an old plan can do without anyone meaning it. */
public final class LoweredFactors {
    private LoweredFactors() {}

    /** A sentence for each topic and each fall. None is left out, however many there are. */
    public static List<String> of(Plan plan, Layout before) {
        Map<String, List<String>> partitions = new LinkedHashMap<>();
        for (Move move : plan.changesTo(before).moves()) {
            int from = factorOf(before.partition(move.topic(), move.partition()));
            if (move.replicas().size() < from) {
                partitions
                        .computeIfAbsent(
                                "The replication factor of " + move.topic() + " FALLS from " + from + " to "
                                        + move.replicas().size(),
                                unused -> new ArrayList<>())
                        .add(move.name());
            }
        }
        return partitions.entrySet().stream()
                .map(fall -> fall.getKey() + ", for " + Phrases.some(fall.getValue()) + ".")
                .toList();
    }

    /** A replica that is still being added does not count. */
    static int factorOf(Partition partition) {
        return partition.replicas().size() - partition.adding().size();
    }
}
