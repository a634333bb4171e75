package org.partitionlab.planner.internal.live;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.support.internal.Phrases;

/**
 * Tells from the sizes of a partition's replicas whether its move gets anywhere. Kafka may wait for any replica of the
 * new list, so an old one that catches up is headway just as a new one is.
 */
final class CatchingUp {
    private final Map<Integer, Long> leastLack = new HashMap<>();

    /** Takes how many bytes each replica of the new list lacks. Says whether one lacks fewer than ever before. */
    boolean isHeadway(Map<Integer, Long> lacking) {
        boolean headway = lacking.entrySet().stream()
                .anyMatch(lack -> lack.getValue() < leastLack.getOrDefault(lack.getKey(), Long.MAX_VALUE));
        lacking.forEach((broker, bytes) -> leastLack.merge(broker, bytes, Math::min));
        return headway;
    }

    /** Why these moves have stalled, as far as the state shows it. All their brokers are running. */
    static String stalled(List<Move> moves, ClusterState now, Pace pace) {
        Set<Integer> added = new TreeSet<>();
        Set<Integer> kept = new TreeSet<>();
        for (Move move : moves) {
            Partition partition = now.partition(move);
            move.replicas().stream()
                    .filter(broker -> !partition.isr().contains(broker))
                    .forEach(broker -> (partition.adding().contains(broker) ? added : kept).add(broker));
        }
        String ofAdded = " A new replica is not in sync yet, on broker ";
        String ofKept = " A replica that stays is out of sync, on broker ";
        String lagging = Phrases.naming(ofAdded, added, ".").orElse("")
                + Phrases.naming(ofKept, kept, ", and Kafka may wait for that too.")
                        .orElse("");
        return "Stalled: " + Phrases.some(moves.stream().map(Move::name).toList()) + " made no headway for "
                + pace.patience().toSeconds() + " s." + lagging + " The brokers of the new lists are running. "
                + advice(pace);
    }

    static String advice(Pace pace) {
        return pace.throttle().isPresent()
                ? "The throttle may be below the topic's write rate."
                : "This job sets no throttle, so look for another with ./lab show, and at the brokers' logs.";
    }
}
