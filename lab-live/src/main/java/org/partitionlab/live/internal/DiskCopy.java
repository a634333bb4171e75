package org.partitionlab.live.internal;

import java.util.ArrayList;
import java.util.List;
import org.partitionlab.layout.Disk;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.internal.Picture;

/** A replica on its way to another disk of its broker. That disk has this path, and {@code disk} is its name. */
record DiskCopy(String topic, int partition, int broker, String path, String disk) {

    static List<DiskCopy> on(List<Disk> disks) {
        return disks.stream()
                .flatMap(disk -> disk.replicas().stream()
                        .filter(Disk.Replica::arriving)
                        .map(copy -> new DiskCopy(
                                copy.topic(),
                                copy.partition(),
                                disk.broker(),
                                disk.path(),
                                Picture.nameOf(disk, disks))))
                .toList();
    }

    /** The layout, with those of the copies that can be in flight there. A broker's answer may be older than it. */
    static Layout addedTo(Layout layout, List<DiskCopy> copies) {
        if (copies.isEmpty()) {
            return layout;
        }
        List<Disk> disks = layout.surroundings().disks().stream()
                .map(disk -> {
                    List<Disk.Replica> replicas = new ArrayList<>(disk.replicas());
                    copies.stream()
                            .filter(copy -> copy.goesTo(disk) && copy.canBeInFlight(layout))
                            .forEach(copy -> replicas.add(new Disk.Replica(copy.topic(), copy.partition(), 0, true)));
                    return new Disk(disk.broker(), disk.path(), disk.failed(), disk.measured(), replicas);
                })
                .toList();
        return layout.with(layout.surroundings().withDisks(disks));
    }

    String name() {
        return topic + "-" + partition;
    }

    /** Such as {@code disk2 of broker 3}. */
    String target() {
        return disk + " of broker " + broker;
    }

    /** Whether its broker is live, and has the replica, though not yet on that disk. */
    boolean canBeInFlight(Layout layout) {
        return layout.isLive(broker)
                && layout.find(topic, partition)
                        .filter(found -> found.replicas().contains(broker))
                        .isPresent()
                && layout.surroundings().disks().stream()
                        .filter(this::goesTo)
                        .flatMap(target -> target.replicas().stream())
                        .noneMatch(replica -> !replica.arriving()
                                && replica.partition() == partition
                                && replica.topic().equals(topic));
    }

    private boolean goesTo(Disk other) {
        return other.broker() == broker && other.path().equals(path);
    }
}
