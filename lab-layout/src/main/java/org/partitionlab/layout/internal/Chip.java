package org.partitionlab.layout.internal;

import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;

/** One replica, as the handouts' diagrams and the live page draw it. */
public record Chip(int partition, Set<Mark> marks) {
    /** Each has a shape of its own, so that none depends on colour. */
    public enum Mark {
        LEADER("leader"),
        FOLLOWER("follower"),
        ARRIVED("new here"),
        GONE("gone"),
        LAGGING("not in sync");

        private final String meaning;

        Mark(String meaning) {
            this.meaning = meaning;
        }

        public String meaning() {
            return meaning;
        }
    }

    /** What a broker holds, or held, of one topic. Both layouts have only that topic. */
    public static List<Chip> allOn(int broker, Layout was, Layout now) {
        SortedMap<Integer, Chip> chips = new TreeMap<>();
        was.partitions().stream()
                .filter(partition -> partition.replicas().contains(broker))
                .forEach(partition -> chips.put(partition.number(), new Chip(partition.number(), Set.of(Mark.GONE))));
        for (Partition partition : now.partitions()) {
            if (partition.replicas().contains(broker)) {
                boolean inSync = partition.isr().contains(broker) && partition.leader() != Partition.NO_LEADER;
                Mark role = partition.leader() == broker ? Mark.LEADER : inSync ? Mark.FOLLOWER : Mark.LAGGING;
                Set<Mark> marks = chips.containsKey(partition.number()) ? Set.of(role) : Set.of(role, Mark.ARRIVED);
                chips.put(partition.number(), new Chip(partition.number(), marks));
            }
        }
        return List.copyOf(chips.values());
    }
}
