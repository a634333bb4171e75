package org.partitionlab.planner.internal.check;

import java.util.ArrayList;
import java.util.List;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.planner.internal.model.Spread;
import org.partitionlab.support.internal.Phrases;

/**
 * What {@code min.insync.replicas} means for a state and for a move.
 *
 * <p>From 3.7 on, a leader takes the lower of the setting and its number of replicas. KRaft before 3.8 ends a move as
 * soon as the added replicas and one of the new list are in sync, whatever the setting is.
 */
public final class MinInSync {
    private MinInSync() {}

    /** The fewest replicas that are in sync when the move has ended, in any release. */
    static int afterwards(Move move, Partition was) {
        return Math.max(1, move.inSyncAfter(was).size());
    }

    /**
     * How many must be in sync after a move: the minimum, as far as the partition meets it now and its new factor can.
     * An unknown minimum may be any.
     */
    public static int needed(ClusterState state, Partition was, int factor) {
        int minimum = state.knowsSettings(was.topic()) ? state.minInSync(was.topic()) : factor;
        return Math.min(minimum, Math.min(factor, inSync(was)));
    }

    /** Whether the move can end with too few in sync, which makes writes fail. */
    public static boolean isBrokenBy(Move move, Partition was, ClusterState state) {
        return afterwards(move, was) < needed(state, was, move.replicas().size());
    }

    /** Where the state is below the minimum, and what that does to writes. */
    public static List<String> findings(ClusterState state) {
        List<String> failing = new ArrayList<>();
        List<String> tooSmall = new ArrayList<>();
        Spread.byTopic(state.layout()).forEach((topic, partitions) -> {
            int minimum = state.minInSync(topic);
            partitions.stream()
                    .filter(partition -> partition.leader() != Partition.NO_LEADER
                            && inSync(partition)
                                    < Math.min(minimum, partition.replicas().size()))
                    .forEach(partition -> failing.add(
                            partition.name() + " (" + inSync(partition) + " in sync, minimum " + minimum + ")"));
            int factor = partitions.stream()
                    .mapToInt(partition -> partition.target().size())
                    .min()
                    .orElseThrow();
            if (factor < minimum) {
                tooSmall.add(topic + " (factor " + factor + ", minimum " + minimum + ")");
            }
        });
        List<String> findings = new ArrayList<>();
        String fail = "The ISR is below min.insync.replicas, so writes with acks=all fail: ";
        Phrases.naming(fail, failing, ". Writes with acks=0 or acks=1 are accepted.")
                .ifPresent(findings::add);
        if (!tooSmall.isEmpty()) {
            findings.add("The replication factor is below min.insync.replicas, and so the ISR is too: "
                    + Phrases.some(tooSmall)
                    + ". Before Kafka 3.7, all writes with acks=all fail. From 3.7 on, they are"
                    + " accepted with fewer copies than the minimum, and fail while any replica is out of sync."
                    + " Raise the factor, or lower the setting.");
        }
        return findings;
    }

    private static int inSync(Partition partition) {
        return (int)
                partition.isr().stream().filter(partition.replicas()::contains).count();
    }
}
