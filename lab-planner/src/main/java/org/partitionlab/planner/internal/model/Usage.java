package org.partitionlab.planner.internal.model;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.layout.Partition;

/** The bytes on each disk, as a state has them or as a plan leaves them. A partition with no size is in no figure. */
public final class Usage {
    private final Storage storage;
    private final SortedMap<Disk.Id, Long> bytes;

    private Usage(Storage storage, SortedMap<Disk.Id, Long> bytes) {
        this.storage = storage;
        this.bytes = bytes;
    }

    /** It counts all that the brokers list, also of topics that the state lacks. */
    public static Usage of(ClusterState state) {
        Storage storage = state.storage();
        Map<Disk.Id, Long> bytes = new HashMap<>();
        for (Disk disk : storage.disks()) {
            bytes.put(
                    disk.id(),
                    disk.replicas().values().stream().mapToLong(size -> size).sum());
        }
        for (Partition partition : storage.known() ? state.layout().partitions() : List.<Partition>of()) {
            TopicPartition id = Move.idOf(partition);
            for (int broker : partition.replicas()) {
                long lacking = storage.bytesOf(partition, broker) - storage.listed(broker, id);
                if (lacking > 0) {
                    bytes.merge(storage.homeOf(broker, id), lacking, Long::sum);
                }
            }
        }
        return new Usage(storage, new TreeMap<>(bytes));
    }

    public Usage after(Workload work) {
        SortedMap<Disk.Id, Long> later = new TreeMap<>(bytes);
        for (Step step : work.steps()) {
            step.gains().forEach(gain -> later.merge(gain.disk(), gain.bytes(), Long::sum));
            step.losses().forEach(loss -> later.merge(loss.disk(), -loss.bytes(), Long::sum));
        }
        return new Usage(storage, later);
    }

    public long on(Disk.Id disk) {
        return bytes.getOrDefault(disk, 0L);
    }

    public long onBroker(int broker) {
        return disksOf(broker).stream().mapToLong(this::on).sum();
    }

    public List<Disk.Id> disks() {
        return List.copyOf(bytes.keySet());
    }

    public List<Disk.Id> disksOf(int broker) {
        return bytes.tailMap(Disk.Id.somewhereOn(broker)).keySet().stream()
                .takeWhile(disk -> disk.broker() == broker)
                .toList();
    }

    /** With what is not Kafka's. */
    public long on(Volume volume) {
        return volume.foreign() + volume.disks().stream().mapToLong(this::on).sum();
    }

    /** That of the disk's volume; empty if its capacity is not known. */
    public Optional<Double> fill(Disk.Id disk) {
        return storage.volumeOf(disk).map(volume -> (double) on(volume) / volume.capacity());
    }
}
