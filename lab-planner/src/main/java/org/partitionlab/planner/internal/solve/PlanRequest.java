package org.partitionlab.planner.internal.solve;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.partitionlab.planner.internal.model.Band;
import org.partitionlab.planner.internal.model.Disk;

/**
 * What to plan.
 *
 * @param brokers where the replicas are to be; any other broker is drained. If empty, they follow from the goal
 * @param topics which topics; all, if empty
 * @param factor the replication factor; each partition's own, if empty
 * @param racks each broker's rack; those that the cluster reports, if empty
 * @param leaders what to do about preferred leaders
 * @param goal what decides the replica lists
 * @param disks what to do within each broker
 * @param tolerance how far from its share a broker or a disk may be, as a part of that share
 */
public record PlanRequest(
        List<Integer> brokers,
        List<String> topics,
        OptionalInt factor,
        Map<Integer, String> racks,
        Leaders leaders,
        Goal goal,
        Disks disks,
        double tolerance) {

    /** By counts, with the disks left to Kafka. */
    public PlanRequest(
            List<Integer> brokers,
            List<String> topics,
            OptionalInt factor,
            Map<Integer, String> racks,
            Leaders leaders) {
        this(brokers, topics, factor, racks, leaders, new Goal.EvenCounts(), Disks.LEFT_ALONE, Band.DEFAULT_TOLERANCE);
    }

    public enum Leaders {
        /** Change as few as the placement allows. */
        KEEP,
        /** Then reorder the replicas, so that every broker is preferred for as many partitions. */
        BALANCE
    }

    public sealed interface Goal {
        record EvenCounts() implements Goal {}

        record EvenBytes() implements Goal {}

        /** Only partitions that lack a replica on the brokers, or break the rack rule, change. */
        record Repair() implements Goal {}

        /** Each value takes the places of its key. */
        record Replace(Map<Integer, Integer> successors) implements Goal {}

        record KeepLists() implements Goal {}
    }

    /**
     * What to do within each broker.
     *
     * @param even whether to even out its disks
     * @param drained the disks to empty
     */
    public record Disks(boolean even, List<Disk.Id> drained) {
        public static final Disks LEFT_ALONE = new Disks(false, List.of());

        public boolean wanted() {
            return even || !drained.isEmpty();
        }
    }

    public PlanRequest withTopics(List<String> others) {
        return new PlanRequest(brokers, others, factor, racks, leaders, goal, disks, tolerance);
    }

    PlanRequest withBrokers(List<Integer> others) {
        return new PlanRequest(others, topics, factor, racks, leaders, goal, disks, tolerance);
    }
}
