package org.partitionlab.planner.internal.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.layout.Partition;

/** What is known of the brokers' disks, and of the replicas' sizes. */
public final class Storage {
    public static final Storage NONE = new Storage(List.of(), FillLimit.DEFAULT);

    private final SortedMap<Integer, List<Disk>> byBroker = new TreeMap<>();
    /** By topic and number. The hash codes of {@code TopicPartition} collide for names that count up. */
    private final Map<String, Map<Integer, List<Listed>>> replicas = new HashMap<>();

    private final Map<Disk.Id, Volume> reported = new HashMap<>();
    private final FillLimit limit;

    private record Listed(Disk disk, long bytes) {}

    public Storage(Collection<Disk> disks, FillLimit limit) {
        this.limit = limit;
        List<Disk> sorted =
                disks.stream().sorted(Comparator.comparing(Disk::id)).toList();
        for (Disk disk : sorted) {
            byBroker.computeIfAbsent(disk.id().broker(), id -> new ArrayList<>())
                    .add(disk);
            disk.replicas()
                    .forEach((partition, size) -> replicas.computeIfAbsent(partition.topic(), unused -> new HashMap<>())
                            .computeIfAbsent(partition.partition(), unused -> new ArrayList<>(3))
                            .add(new Listed(disk, size)));
        }
        List<Disk> measured = sorted.stream()
                .filter(disk ->
                        disk.space() != null && limit.capacityOf(disk.id()).isEmpty())
                .toList();
        Volume.reportedBy(measured).forEach(volume -> volume.disks().forEach(disk -> reported.put(disk, volume)));
    }

    public FillLimit limit() {
        return limit;
    }

    /** Whether any broker's disks are known. */
    public boolean known() {
        return !byBroker.isEmpty();
    }

    /** Those whose disks are known. */
    public Set<Integer> brokers() {
        return byBroker.keySet();
    }

    public List<Disk> disks() {
        return byBroker.values().stream().flatMap(List::stream).toList();
    }

    public List<Disk> disksOf(int broker) {
        return byBroker.getOrDefault(broker, List.of());
    }

    public Optional<Disk> find(Disk.Id id) {
        return disksOf(id.broker()).stream()
                .filter(disk -> disk.id().equals(id))
                .findFirst();
    }

    /** Where a new replica may go: a broker whose disks are not known counts as one disk. */
    public List<Disk.Id> openDisksOf(int broker) {
        List<Disk.Id> open =
                disksOf(broker).stream().filter(Disk::open).map(Disk::id).toList();
        return open.isEmpty() ? List.of(Disk.Id.somewhereOn(broker)) : open;
    }

    /** The brokers whose directories are all cordoned. */
    public SortedSet<Integer> cordonedBrokers() {
        SortedSet<Integer> cordoned = new TreeSet<>(brokers());
        cordoned.removeIf(broker -> !disksOf(broker).stream().allMatch(Disk::cordoned));
        return cordoned;
    }

    /** That of its largest replica, which is what a new one is taken to need. */
    public OptionalLong size(TopicPartition partition) {
        List<Listed> all = replicasOf(partition);
        return all.isEmpty() ? OptionalLong.empty() : OptionalLong.of(largest(all));
    }

    private List<Listed> replicasOf(TopicPartition partition) {
        return replicas.getOrDefault(partition.topic(), Map.of()).getOrDefault(partition.partition(), List.of());
    }

    private static long largest(List<Listed> all) {
        long largest = 0;
        for (Listed replica : all) {
            largest = Math.max(largest, replica.bytes);
        }
        return largest;
    }

    private static Optional<Listed> on(int broker, List<Listed> all) {
        for (Listed replica : all) {
            if (replica.disk.id().broker() == broker) {
                return Optional.of(replica);
            }
        }
        return Optional.empty();
    }

    /** Those of which a replica is listed. */
    public Set<String> topics() {
        return replicas.keySet();
    }

    public int partitionCount(String topic) {
        return replicas.getOrDefault(topic, Map.of()).size();
    }

    /** The disk on which the broker lists its replica. */
    public Optional<Disk> diskOf(int broker, TopicPartition partition) {
        return on(broker, replicasOf(partition)).map(Listed::disk);
    }

    /** The other disk to which the broker is copying its replica. */
    public Optional<Disk> destinationOf(int broker, TopicPartition partition) {
        return disksOf(broker).stream()
                .filter(disk -> disk.incoming().containsKey(partition))
                .findFirst();
    }

    /** Where the broker's replica is counted, also if the broker does not list it. */
    public Disk.Id homeOf(int broker, TopicPartition partition) {
        List<Disk> disks = disksOf(broker);
        return disks.size() == 1
                ? disks.get(0).id()
                : diskOf(broker, partition).map(Disk::id).orElseGet(() -> Disk.Id.somewhereOn(broker));
    }

    /** What the broker lists of the partition, which is nothing before it has begun to copy it. */
    public long listed(int broker, TopicPartition partition) {
        return on(broker, replicasOf(partition)).map(Listed::bytes).orElse(0L);
    }

    /** What a replica takes. One that is behind, or not listed, is taken to be as large as the partition's largest. */
    public long bytesOf(Partition partition, int broker) {
        List<Listed> all = replicasOf(Move.idOf(partition));
        Optional<Listed> own = on(broker, all);
        return own.isPresent() && partition.isr().contains(broker) ? own.get().bytes : largest(all);
    }

    /** Whether the replica is where the wish has it, and stays there. */
    public boolean fulfils(DiskWish wish) {
        TopicPartition partition = wish.topicPartition();
        return diskOf(wish.broker(), partition)
                        .filter(disk -> disk.id().equals(wish.disk()))
                        .isPresent()
                && destinationOf(wish.broker(), partition).isEmpty();
    }

    /** Whether the replica is on its way to where the wish has it. */
    public boolean isFulfilling(DiskWish wish) {
        return destinationOf(wish.broker(), wish.topicPartition())
                .filter(disk -> disk.id().equals(wish.disk()))
                .isPresent();
    }

    /** Every move between disks that is in flight. */
    public List<DiskWish> movesInFlight() {
        return disks().stream()
                .flatMap(disk -> disk.incoming().keySet().stream().map(partition -> DiskWish.of(partition, disk.id())))
                .sorted(DiskWish.ORDER)
                .toList();
    }

    /** Empty if the disk's capacity is not known. */
    public Optional<Volume> volumeOf(Disk.Id disk) {
        OptionalLong given = limit.capacityOf(disk);
        // Replicas whose disk is not known are no further disk of a broker that lists its own.
        if (given.isEmpty() || (disk.path().isEmpty() && byBroker.containsKey(disk.broker()))) {
            return Optional.ofNullable(reported.get(disk));
        }
        return Optional.of(new Volume(List.of(disk), given.getAsLong(), 0));
    }

    /** That of these disks together; empty if one's is not known. */
    public OptionalLong capacityOf(Collection<Disk.Id> disks) {
        List<Optional<Volume>> volumes =
                disks.stream().map(this::volumeOf).distinct().toList();
        return volumes.contains(Optional.<Volume>empty())
                ? OptionalLong.empty()
                : OptionalLong.of(volumes.stream()
                        .flatMap(Optional::stream)
                        .mapToLong(Volume::capacity)
                        .sum());
    }

    /** The same, without the new replicas of these partitions, as when their moves are cancelled. */
    public Storage withoutNewReplicasOf(List<Partition> moving) {
        List<Disk> left = new ArrayList<>();
        for (Disk disk : moving.isEmpty() ? List.<Disk>of() : disks()) {
            Map<TopicPartition, Long> kept = new HashMap<>(disk.replicas());
            moving.stream()
                    .filter(any -> any.adding().contains(disk.id().broker()))
                    .map(Move::idOf)
                    .forEach(kept::remove);
            long freed =
                    disk.listedBytes() - new Disk(disk.id(), true, false, kept, disk.incoming(), null).listedBytes();
            Disk.Space space = disk.space();
            // On a shared volume, every directory must go on reporting the same.
            boolean own = volumeOf(disk.id()).filter(Volume::shared).isEmpty();
            left.add(new Disk(
                    disk.id(),
                    disk.working(),
                    disk.cordoned(),
                    kept,
                    disk.incoming(),
                    space != null && own
                            ? new Disk.Space(space.host(), space.total(), space.usable() + freed)
                            : space));
        }
        return moving.isEmpty() ? this : new Storage(left, limit);
    }

    /** The same, with these disks closed to new replicas. */
    public Storage closing(Collection<Disk.Id> closed) {
        return new Storage(
                disks().stream()
                        .map(disk -> closed.contains(disk.id())
                                ? new Disk(
                                        disk.id(), disk.working(), true, disk.replicas(), disk.incoming(), disk.space())
                                : disk)
                        .toList(),
                limit);
    }
}
