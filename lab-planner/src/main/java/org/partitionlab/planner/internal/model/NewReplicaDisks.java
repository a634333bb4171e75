package org.partitionlab.planner.internal.model;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.kafka.common.TopicPartition;

/**
 * Where new replicas land on brokers with several disks, if the plan says {@code "any"}. Kafka takes the directory with
 * the fewest replicas, whatever its fill. Where that could overfill one, the disk with the most room is chosen instead.
 *
 * @param steered those that must be asked for
 * @param all also those that Kafka is expected to choose by itself
 */
record NewReplicaDisks(List<DiskWish> steered, List<DiskWish> all) {

    private record Arrival(TopicPartition partition, long bytes) {}

    static NewReplicaDisks of(List<Step> steps, ClusterState state) {
        Storage storage = state.storage();
        Map<Integer, List<Arrival>> open = new TreeMap<>();
        for (Step step : steps) {
            for (Step.Load gain : step.gains()) {
                int broker = gain.disk().broker();
                if (gain.disk().path().isEmpty() && storage.openDisksOf(broker).size() > 1) {
                    open.computeIfAbsent(broker, unused -> new ArrayList<>())
                            .add(new Arrival(step.move().topicPartition(), gain.bytes()));
                }
            }
        }
        NewReplicaDisks chosen = new NewReplicaDisks(new ArrayList<>(), new ArrayList<>());
        if (!open.isEmpty()) {
            Room room = new Room(state);
            steps.forEach(room::begin);
            List<Integer> tight = open.keySet().stream()
                    .filter(broker -> couldOverfill(storage, broker, requireNonNull(open.get(broker)), room))
                    .toList();
            steps.forEach(room::end);
            open.forEach((broker, arrivals) -> {
                if (tight.contains(broker)) {
                    chosen.steer(storage.openDisksOf(broker), arrivals, room);
                } else {
                    chosen.expect(
                            storage.disksOf(broker).stream().filter(Disk::open).toList(), arrivals);
                }
            });
        }
        return chosen;
    }

    private static boolean couldOverfill(Storage storage, int broker, List<Arrival> arrivals, Room room) {
        long bytes = arrivals.stream().mapToLong(Arrival::bytes).sum();
        return bytes > 0 && storage.openDisksOf(broker).stream().anyMatch(disk -> room.on(disk) < bytes);
    }

    private void steer(List<Disk.Id> disks, List<Arrival> arrivals, Room room) {
        arrivals.sort(Comparator.comparingLong(Arrival::bytes).reversed());
        for (Arrival arrival : arrivals) {
            Disk.Id roomiest = Collections.max(disks, Comparator.comparingLong(room::on));
            room.add(roomiest, arrival.bytes());
            steered.add(DiskWish.of(arrival.partition(), roomiest));
            all.add(DiskWish.of(arrival.partition(), roomiest));
        }
    }

    private void expect(List<Disk> disks, List<Arrival> arrivals) {
        Map<Disk.Id, Integer> counts = new TreeMap<>();
        disks.forEach(disk -> counts.put(disk.id(), disk.replicas().size()));
        for (Arrival arrival : arrivals) {
            Disk.Id fewest = Collections.min(counts.entrySet(), Map.Entry.comparingByValue())
                    .getKey();
            counts.merge(fewest, 1, Integer::sum);
            all.add(DiskWish.of(arrival.partition(), fewest));
        }
    }
}
