package org.partitionlab.planner.internal.solve;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.Disk;
import org.partitionlab.planner.internal.model.Room;
import org.partitionlab.planner.internal.model.Storage;
import org.partitionlab.planner.internal.model.Usage;
import org.partitionlab.planner.internal.model.Volume;

/**
 * The bytes and the room of each broker of a {@link PlacementProblem}, by its index.
 *
 * @param held all that it has now
 * @param fixed what of that is not planned
 * @param limit what it can hold within {@code --max-fill}
 * @param intake what it can take in before anything has left
 * @param evicted what it has on disks that are drained, and so must find room on its others
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record BrokerRoom(long[] held, long[] fixed, long[] limit, long[] intake, long[] evicted) {

    static BrokerRoom of(PlacementProblem problem, List<Disk.Id> drained) {
        Storage storage = problem.whole.storage();
        Usage usage = Usage.of(problem.whole);
        Room room = new Room(problem.whole);
        int count = problem.brokers.size();
        BrokerRoom all =
                new BrokerRoom(new long[count], new long[count], new long[count], new long[count], new long[count]);
        for (int index = 0; index < count; index++) {
            int id = problem.brokers.get(index);
            Map<Optional<Volume>, Long> byVolume = new HashMap<>();
            storage.openDisksOf(id).forEach(disk -> byVolume.put(storage.volumeOf(disk), room.on(disk)));
            all.held[index] = usage.onBroker(id);
            all.fixed[index] = all.held[index];
            all.evicted[index] = drained.stream()
                    .filter(disk -> disk.broker() == id)
                    .mapToLong(usage::on)
                    .sum();
            all.intake[index] = byVolume.values().stream()
                    .mapToLong(left -> Math.max(0, left))
                    .sum();
            all.limit[index] = all.held[index]
                    - all.evicted[index]
                    + byVolume.values().stream().mapToLong(left -> left).sum();
        }
        for (Partition partition : storage.known() ? problem.partitions : List.<Partition>of()) {
            for (int id : partition.replicas()) {
                if (problem.indexOf(id) >= 0) {
                    all.fixed[problem.indexOf(id)] -= storage.bytesOf(partition, id);
                }
            }
        }
        return all;
    }
}
