package org.partitionlab.planner.internal.solve;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/**
 * What to plan.
 *
 * @param brokers where the replicas are to be; any other broker is drained
 * @param topics which topics; all, if empty
 * @param factor the replication factor; each partition's own, if empty
 * @param racks each broker's rack; those that the cluster reports, if empty
 * @param leaders what to do about preferred leaders
 */
public record PlanRequest(
        List<Integer> brokers, List<String> topics, OptionalInt factor, Map<Integer, String> racks, Leaders leaders) {

    public enum Leaders {
        /** Change as few as the placement allows. */
        KEEP,
        /** Then reorder the replicas, so that every broker is preferred for as many partitions. */
        BALANCE
    }
}
