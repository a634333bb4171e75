package org.partitionlab.planner.internal.live;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.check.HealthReport;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.support.internal.Phrases;

/**
 * What an apply or an abandon says last. All of it was read from the cluster after the last change.
 *
 * @param ended whether the job is over, and its journal deleted
 * @param statements in whole sentences
 * @param notes about things that are not this job's
 */
public record Closing(boolean ended, List<String> statements, List<String> notes) {

    /** Throttles that the job did not set, what could not be read, and the folder's other jobs. */
    static List<String> notesOn(ClusterState state, boolean ownThrottleGone, List<Job> others) {
        List<String> notes = new ArrayList<>();
        if (ownThrottleGone) {
            Throttles.found(state)
                    .ifPresent(where -> notes.add("There is a throttle that this job did not set, on " + where + "."));
        }
        HealthReport.clusterThrottle(state).ifPresent(notes::add);
        List<Integer> unread = state.layout().brokers().stream()
                .map(Broker::id)
                .filter(id -> !state.facts().brokerThrottles().containsKey(id))
                .toList();
        if (ownThrottleGone && !unread.isEmpty()) {
            notes.add("The throttles of these brokers could not be read: " + Phrases.some(unread) + ".");
        }
        others.forEach(other ->
                notes.add("Another apply is unfinished. " + other.files().howToEnd()));
        return notes;
    }

    /** Replica lists that are as planned do not make a partition healthy. */
    static List<String> notesOnSuccess(Job job, ClusterState now, List<Job> others) {
        Set<String> planned = job.present(now).byName().keySet();
        List<String> lagging = now.layout().partitions().stream()
                .filter(partition -> planned.contains(partition.name())
                        && (partition.leader() == Partition.NO_LEADER
                                || !partition.isr().containsAll(partition.replicas())))
                .map(Partition::name)
                .toList();
        List<String> notes = new ArrayList<>(notesOn(now, true, others));
        if (!lagging.isEmpty()) {
            notes.add(
                    0,
                    "These partitions of the plan have a replica that is not in sync, and so cannot lead: "
                            + Phrases.some(lagging) + ".");
        }
        return notes;
    }

    /** A line for each reason, with the partitions that it holds for. */
    static List<String> byReason(List<Move> moves, Function<Move, String> reason) {
        return moves.stream()
                .collect(Collectors.groupingBy(
                        reason, LinkedHashMap::new, Collectors.mapping(Move::name, Collectors.toList())))
                .entrySet()
                .stream()
                .map(same -> Phrases.some(same.getValue()) + ": " + same.getKey())
                .toList();
    }
}
