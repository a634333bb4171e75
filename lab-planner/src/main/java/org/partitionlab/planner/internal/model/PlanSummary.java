package org.partitionlab.planner.internal.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Layout;
import org.partitionlab.support.internal.Phrases;
import org.partitionlab.support.internal.TextTable;

/** What a plan does to a state, in words. */
public final class PlanSummary {
    private PlanSummary() {}

    /** Before and after by broker, the copies, the leader changes, and the bytes when they are known. */
    public static String of(Plan plan, ClusterState state) {
        Layout before = state.layout();
        Layout after = plan.appliedTo(before);
        List<Map<Integer, Integer>> counts = List.of(
                before.replicasByBroker(), after.replicasByBroker(), before.leadersByBroker(), after.leadersByBroker());
        List<List<String>> rows = new ArrayList<>(List.of(List.of("broker", "replicas", "leaders")));
        for (Broker broker : after.brokers()) {
            List<Integer> own = counts.stream()
                    .map(count -> count.getOrDefault(broker.id(), 0))
                    .toList();
            rows.add(List.of("" + broker.id(), own.get(0) + " -> " + own.get(1), own.get(2) + " -> " + own.get(3)));
        }
        long bytes = 0;
        for (Move move : plan.moves()) {
            bytes += copies(move, before) * state.facts().bytes().getOrDefault(move.name(), 0L);
        }
        return TextTable.of(rows) + "\n" + Phrases.count(plan.moves().size(), "partition changes", "partitions change")
                + ": "
                + Phrases.count(copies(plan, before), "copy", "copies")
                + (state.live() ? " (" + Phrases.bytes(bytes) + ")" : "") + ", "
                + Phrases.count(leaderChanges(plan, before), "preferred leader", "preferred leaders") + " changed.\n";
    }

    public static long copies(Plan plan, Layout before) {
        return plan.moves().stream().mapToLong(move -> copies(move, before)).sum();
    }

    public static long copies(Move move, Layout before) {
        List<Integer> was = before.partition(move.topic(), move.partition()).replicas();
        return move.replicas().stream().filter(broker -> !was.contains(broker)).count();
    }

    public static long leaderChanges(Plan plan, Layout before) {
        return plan.moves().stream()
                .filter(move -> before.partition(move.topic(), move.partition()).preferredLeader()
                        != move.replicas().get(0))
                .count();
    }
}
