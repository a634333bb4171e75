package org.partitionlab.planner.internal.model;

import java.util.List;

/**
 * What Kafka does at once, and what that does to the disks. Every gain comes before any loss.
 *
 * @param move the plan's entry that it belongs to
 * @param betweenDisks whether one replica changes its disk; else the partition changes its list
 * @param sender the broker that reads what is copied
 * @param sized false if the partition's size is not known, which leaves all its bytes at 0
 */
public record Step(Move move, boolean betweenDisks, int sender, boolean sized, List<Load> gains, List<Load> losses) {

    public record Load(Disk.Id disk, long bytes) {}

    public long bytes() {
        return gains.stream().mapToLong(Load::bytes).sum();
    }

    /** Of a step between disks. */
    public DiskWish wish() {
        return DiskWish.of(move.topicPartition(), gains.get(0).disk());
    }
}
