package org.partitionlab.planner.internal.live;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Disk;
import org.partitionlab.planner.internal.model.DiskWish;
import org.partitionlab.planner.internal.model.Move;

/** Which disk each replica of a {@link ModelStage} is on, and the moves between them. */
final class ModelDisks {
    /** Kafka's default for {@code log.segment.delete.delay.ms}. */
    private static final Duration DELETED_AFTER = Duration.ofMinutes(1);

    private record Replica(String name, int broker) {}

    private record Copy(String path, long bytes) {}

    private record Garbage(Disk.Id disk, long bytes, long since) {}

    final List<String> paths;

    private static final long AMPLE = 1_000_000_000_000L;

    /** That of each disk, as the brokers report it. */
    long capacity = AMPLE;

    /** By disk, the most that it has had since the capacity was lowered, with the replicas that wait to be deleted. */
    final Map<Disk.Id, Long> peaks = new TreeMap<>();

    private final ModelStage stage;
    private final Map<Replica, Copy> homes = new HashMap<>();
    private final Map<Replica, Copy> futures = new HashMap<>();
    private final Map<Replica, String> remembered = new HashMap<>();
    private final List<Garbage> garbage = new ArrayList<>();

    ModelDisks(ModelStage stage, int count) {
        this.stage = stage;
        paths = IntStream.range(0, count).mapToObj(number -> "/d" + number).toList();
    }

    void place(DiskWish wish) {
        Replica replica = new Replica(wish.name(), wish.broker());
        Copy home = homes.get(replica);
        if (home == null) {
            remembered.put(replica, wish.path());
        } else if (home.path.equals(wish.path())) {
            futures.remove(replica);
        } else {
            futures.merge(replica, new Copy(wish.path(), 0), (old, fresh) -> old.path.equals(fresh.path) ? old : fresh);
        }
    }

    /** What it was asked for is only in a broker's memory. */
    void restart(int broker) {
        remembered.keySet().removeIf(replica -> replica.broker == broker);
    }

    /** Follows the replica lists. A new replica goes where it was asked for, or to the disk with the fewest. */
    void follow() {
        Set<Replica> all = new HashSet<>();
        stage.partitions.forEach((name, partition) -> partition.replicas().forEach(broker -> {
            Replica replica = new Replica(name, broker);
            all.add(replica);
            Copy home = homes.get(replica);
            String path = home != null
                    ? home.path
                    : Objects.requireNonNullElseGet(remembered.remove(replica), () -> emptiest(broker));
            homes.put(replica, new Copy(path, stage.bytes.get(name).getOrDefault(broker, 0L)));
        }));
        Set.copyOf(homes.keySet()).stream()
                .filter(replica -> !all.contains(replica))
                .forEach(this::delete);
        futures.keySet().retainAll(all);
        garbage.removeIf(old -> stage.hasPassed(DELETED_AFTER, old.since));
        if (capacity < AMPLE) {
            stage.brokers
                    .keySet()
                    .forEach(broker -> paths.forEach(path ->
                            peaks.merge(new Disk.Id(broker, path), used(new Disk.Id(broker, path)), Math::max)));
        }
    }

    private void delete(Replica replica) {
        Copy old = homes.remove(replica);
        garbage.add(new Garbage(new Disk.Id(replica.broker, old.path), old.bytes, stage.nanos()));
    }

    private String emptiest(int broker) {
        return paths.size() == 1
                ? paths.get(0)
                : Collections.min(
                        paths,
                        Comparator.comparingLong(
                                path -> on(homes, new Disk.Id(broker, path)).count()));
    }

    /** So much time has passed. */
    void copy(Duration time) {
        for (Replica replica : List.copyOf(futures.keySet())) {
            if (stage.isUp(replica.broker)) {
                long whole = homes.get(replica).bytes;
                String rate = stage.own(Owner.broker(replica.broker)).get(ClusterState.DISK_RATE);
                Copy was = futures.remove(replica);
                Copy now = new Copy(
                        was.path, rate == null ? whole : was.bytes + Long.parseLong(rate) * time.toMillis() / 1000);
                if (now.bytes >= whole) {
                    delete(replica);
                    homes.put(replica, new Copy(was.path, whole));
                } else {
                    futures.put(replica, now);
                }
            }
        }
    }

    boolean isCopying() {
        return futures.keySet().stream().anyMatch(replica -> stage.isUp(replica.broker));
    }

    /** {@code shown} gives the size that the broker lists for a partition's replica, from its true one. */
    List<Disk> of(int broker, boolean cordoned, BiFunction<Partition, Long, Long> shown) {
        return paths.stream()
                .map(path -> new Disk.Id(broker, path))
                .map(id -> new Disk(
                        id,
                        true,
                        cordoned,
                        sizes(homes, id, shown),
                        sizes(futures, id, (any, bytes) -> bytes - bytes % ModelCluster.FETCH),
                        new Disk.Space("host" + broker, capacity, capacity - used(id))))
                .toList();
    }

    private Map<TopicPartition, Long> sizes(
            Map<Replica, Copy> copies, Disk.Id disk, BiFunction<Partition, Long, Long> shown) {
        Map<TopicPartition, Long> sizes = new HashMap<>();
        on(copies, disk).forEach(copy -> {
            Partition partition = stage.partitions.get(copy.getKey().name);
            sizes.put(Move.idOf(partition), shown.apply(partition, copy.getValue().bytes));
        });
        return sizes;
    }

    private long used(Disk.Id disk) {
        return Stream.concat(on(homes, disk), on(futures, disk))
                        .mapToLong(copy -> copy.getValue().bytes)
                        .sum()
                + garbage.stream()
                        .filter(old -> old.disk.equals(disk))
                        .mapToLong(Garbage::bytes)
                        .sum();
    }

    private static Stream<Map.Entry<Replica, Copy>> on(Map<Replica, Copy> copies, Disk.Id disk) {
        return copies.entrySet().stream()
                .filter(copy -> copy.getKey().broker == disk.broker()
                        && copy.getValue().path.equals(disk.path()));
    }
}
