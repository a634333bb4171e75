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

    /**
     * Before and after by broker, the copies, the leader changes, and the bytes when they are known.
     *
     * @param state with every topic, also those that the plan leaves alone, so that the figures are the cluster's
     */
    public static String of(Plan plan, ClusterState state) {
        Workload work = Workload.of(plan, state);
        return TextTable.of(counts(plan, state)) + "\n" + UsageTable.of(state, work) + changes(plan, state, work)
                + elections(plan, state.layout());
    }

    /** A heading, and then each broker's replicas and leaders before and after. */
    public static List<List<String>> counts(Plan plan, ClusterState state) {
        Layout before = state.layout();
        Layout after = plan.appliedTo(before);
        List<Map<Integer, Integer>> counts = List.of(
                before.replicasByBroker(), after.replicasByBroker(), before.leadersByBroker(), after.leadersByBroker());
        List<List<String>> rows = new ArrayList<>(List.of(List.of("broker", "replicas", leadersHeading(state))));
        for (Broker broker : after.brokers()) {
            List<Integer> own = counts.stream()
                    .map(count -> count.getOrDefault(broker.id(), 0))
                    .toList();
            rows.add(List.of("" + broker.id(), own.get(0) + " -> " + own.get(1), own.get(2) + " -> " + own.get(3)));
        }
        return rows;
    }

    /** A line on the replica lists, and one on the moves between disks if there are any. */
    public static String changes(Plan plan, ClusterState state, Workload work) {
        Layout before = state.layout();
        Plan changes = plan.changesTo(before);
        return Phrases.count(changes.moves().size(), "partition changes", "partitions change") + ": "
                + copiesInWords(changes, before)
                + (state.live() || state.storage().known() ? " (" + size(work) + ")" : "") + ", "
                + leadersInWords(changes, before) + " changed.\n"
                + betweenDisks(work);
    }

    /** A line, or nothing. */
    public static String betweenDisks(Workload work) {
        List<Step> steps = work.betweenDisks();
        return steps.isEmpty()
                ? ""
                : Phrases.count(
                                steps.size(),
                                "replica moves to another disk of its broker",
                                "replicas move to another disk of their broker")
                        + " (" + Phrases.bytes(Workload.bytesOf(steps)) + ").\n";
    }

    public static String copiesInWords(Plan plan, Layout before) {
        return Phrases.count(copies(plan, before), "copy", "copies");
    }

    public static String leadersInWords(Plan plan, Layout before) {
        return Phrases.count(leaderChanges(plan, before), "preferred leader", "preferred leaders");
    }

    /** Replica lists do not say who leads. */
    public static String leadersHeading(ClusterState state) {
        return state.source() == ClusterState.Source.REPLICA_LISTS ? "preferred leaders" : "leaders";
    }

    /** A line, or nothing if the plan needs no election. */
    public static String elections(Plan plan, Layout before) {
        int elections = plan.elections(before).size();
        return elections == 0
                ? ""
                : Phrases.count(elections, "partition needs", "partitions need")
                        + " a preferred election as part of this plan. ./lab apply runs it;"
                        + " kafka-reassign-partitions.sh does not.\n";
    }

    /** Of the copies between brokers. */
    public static String size(Workload work) {
        long bytes = Workload.bytesOf(work.betweenBrokers());
        long unknown =
                work.unsized().stream().mapToLong(step -> step.gains().size()).sum();
        if (unknown == 0) {
            return Phrases.bytes(bytes);
        }
        return bytes == 0 ? "size unknown" : Phrases.bytes(bytes) + ", and " + unknown + " of unknown size";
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
