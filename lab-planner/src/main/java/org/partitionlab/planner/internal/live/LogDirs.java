package org.partitionlab.planner.internal.live;

import java.util.List;
import java.util.Map;
import org.partitionlab.planner.internal.model.Disk;
import org.partitionlab.planner.internal.model.FillLimit;
import org.partitionlab.planner.internal.model.Storage;

/**
 * What the brokers say of their disks.
 *
 * @param errors by broker, why it did not say
 */
record LogDirs(Storage storage, Map<Integer, Failure> errors) {

    static final LogDirs UNREAD = new LogDirs(Storage.NONE, Map.of());

    static LogDirs of(Cluster.Replies<Integer, List<Disk>> replies, FillLimit limit) {
        List<Disk> disks =
                replies.values().values().stream().flatMap(List::stream).toList();
        return new LogDirs(new Storage(disks, limit), replies.errors());
    }
}
