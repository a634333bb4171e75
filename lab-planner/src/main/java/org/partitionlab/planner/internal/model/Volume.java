package org.partitionlab.planner.internal.model;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;

/**
 * What fills up: one disk, or several log directories that lie on the same file system.
 *
 * @param capacity in bytes
 * @param foreign the bytes on it that Kafka does not list
 */
public record Volume(List<Disk.Id> disks, long capacity, long foreign) {

    /** Two readings of one volume differ by what was written between them. */
    private static final double SAME_READING = 0.001;

    /** A new file system may keep a twentieth for itself. */
    private static final double NEARLY_EMPTY = 0.1;

    /**
     * The volumes of these disks, by Kafka's figures. Kafka does not say which directories share one, so that is
     * inferred: they are on one host, and report the same size and free space, and enough used space for all of them.
     *
     * <p>A shared volume's capacity is what Kafka has on it plus what is free. It is most often a laptop, whose other
     * files would else count as a full disk.
     */
    static List<Volume> reportedBy(List<Disk> disks) {
        List<List<Disk>> groups = new ArrayList<>();
        for (Disk disk : disks) {
            groups.stream()
                    .filter(group -> lookAlike(spaceOf(group.get(0)), spaceOf(disk)))
                    .findFirst()
                    .ifPresentOrElse(group -> group.add(disk), () -> groups.add(new ArrayList<>(List.of(disk))));
        }
        List<Volume> volumes = new ArrayList<>();
        for (List<Disk> group : groups) {
            Disk.Space space = spaceOf(group.get(0));
            long listed = group.stream().mapToLong(Disk::listedBytes).sum();
            long used = space.total() - space.usable();
            boolean wholeCluster = groups.size() == 1
                    && group.stream().map(disk -> disk.id().broker()).distinct().count() > 1;
            // New disks of one model look alike too.
            if (group.size() > 1 && used >= listed && (wholeCluster || used > NEARLY_EMPTY * space.total())) {
                volumes.add(new Volume(group.stream().map(Disk::id).toList(), Math.max(1, listed + space.usable()), 0));
            } else {
                group.forEach(disk -> volumes.add(of(disk)));
            }
        }
        return volumes;
    }

    private static Volume of(Disk disk) {
        Disk.Space space = spaceOf(disk);
        long foreign = Math.max(0, space.total() - space.usable() - disk.listedBytes());
        return new Volume(List.of(disk.id()), space.total(), foreign);
    }

    private static Disk.Space spaceOf(Disk disk) {
        return requireNonNull(disk.space());
    }

    private static boolean lookAlike(Disk.Space one, Disk.Space other) {
        return one.host().equals(other.host())
                && one.total() == other.total()
                && Math.abs(one.usable() - other.usable()) <= SAME_READING * one.total();
    }

    public boolean shared() {
        return disks.size() > 1;
    }

    @Override
    public String toString() {
        return shared() ? "the volume of " + disks.get(0) : disks.get(0).toString();
    }
}
