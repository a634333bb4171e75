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

    private record Fall(String topic, int from, int to) {}

    /** A sentence for each topic and each fall. None is left out, however many there are. */
    public static List<String> of(Plan plan, Layout before) {
        Map<Fall, List<String>> partitions = new LinkedHashMap<>();
        for (Move move : plan.changesTo(before).moves()) {
            int from = factorOf(before.partition(move.topic(), move.partition()));
            if (move.replicas().size() < from) {
                Fall fall = new Fall(move.topic(), from, move.replicas().size());
                partitions.computeIfAbsent(fall, unused -> new ArrayList<>()).add(move.name());
            }
        }
        List<String> sentences = new ArrayList<>();
        partitions.forEach((fall, names) -> sentences.add("The replication factor of " + fall.topic + " FALLS from "
                + fall.from + " to " + fall.to + ", for " + Phrases.some(names) + "."));
        return sentences;
    }

    /** A replica that is still being added does not count. */
    static int factorOf(Partition partition) {
        return partition.replicas().size() - partition.adding().size();
    }
}
