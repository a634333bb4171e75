package org.partitionlab.planner.internal.solve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.Band;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Disk;
import org.partitionlab.planner.internal.model.DiskWish;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.planner.internal.model.Room;
import org.partitionlab.planner.internal.model.Storage;
import org.partitionlab.planner.internal.model.Usage;

/**
 * Chooses the disks within each broker, once the replica lists are known. A new replica is sent straight to its disk,
 * and one that leaves the broker is not moved, so none is copied twice. Each broker is a {@link Packing} of its own.
 */
final class DiskPlacer {
    private final ClusterState whole;
    private final Storage storage;
    private final Usage usage;
    private final Room room;
    private final PlanRequest request;

    /** A replica that the broker is to have. Its {@code home} is null if it is new. */
    private record Replica(TopicPartition partition, long bytes, Disk.@Nullable Id home) {}

    private DiskPlacer(ClusterState whole, PlanRequest request) {
        this.whole = whole;
        this.request = request;
        storage = whole.storage();
        usage = Usage.of(whole);
        room = new Room(whole);
    }

    /**
     * The plan with its disks, and with an entry for each further partition of which a replica changes its disk.
     *
     * @param whole with the drained disks closed
     * @param planned the partitions that may move
     * @param allAtOnce whether all copies must fit before any old replica has gone
     */
    static Plan addTo(Plan plan, ClusterState whole, Layout planned, PlanRequest request, boolean allAtOnce) {
        DiskPlacer placer = new DiskPlacer(whole, request);
        Map<Integer, List<Replica>> byBroker = placer.replicasAfter(plan, planned);
        Map<Disk.Id, Long> fixed = placer.fixedBytes(planned);
        boolean changesNothing = plan.changesTo(planned).moves().isEmpty();
        boolean evens = request.disks().even() && (placer.anyIsUneven(byBroker.keySet()) || !changesNothing);
        List<DiskWish> wishes = new ArrayList<>();
        byBroker.forEach((broker, replicas) -> {
            boolean drains = request.disks().drained().stream().anyMatch(disk -> disk.broker() == broker);
            if ((evens || drains)
                    && placer.storage.disksOf(broker).size() > 1
                    && placer.storage.disksOf(broker).stream().anyMatch(Disk::open)) {
                wishes.addAll(placer.place(broker, replicas, fixed, allAtOnce, changesNothing && !drains));
            }
        });
        Map<String, Move> entries = plan.byName();
        wishes.forEach(
                wish -> entries.putIfAbsent(wish.name(), Move.of(planned.partition(wish.topic(), wish.partition()))));
        return new Plan(List.copyOf(entries.values()), wishes);
    }

    private boolean anyIsUneven(Set<Integer> brokers) {
        return brokers.stream()
                .anyMatch(broker -> !Band.ofDisks(storage, broker, usage, request.tolerance())
                        .withDrift()
                        .outside(usage::on)
                        .isEmpty());
    }

    private Map<Integer, List<Replica>> replicasAfter(Plan plan, Layout planned) {
        Map<Integer, List<Replica>> byBroker = new TreeMap<>();
        for (Partition after : plan.appliedTo(planned).partitions()) {
            Partition was = whole.layout().partition(after.topic(), after.number());
            TopicPartition id = Move.idOf(was);
            for (int broker : after.replicas()) {
                List<Replica> replicas = byBroker.computeIfAbsent(broker, unused -> new ArrayList<>());
                if (!was.replicas().contains(broker)) {
                    replicas.add(new Replica(id, storage.size(id).orElse(0), null));
                } else {
                    storage.diskOf(broker, id)
                            .ifPresent(disk -> replicas.add(new Replica(id, storage.bytesOf(was, broker), disk.id())));
                }
            }
        }
        return byBroker;
    }

    /** By disk, what it has beside the planned partitions. */
    private Map<Disk.Id, Long> fixedBytes(Layout planned) {
        Map<Disk.Id, Long> fixed = new HashMap<>();
        usage.disks().forEach(disk -> fixed.put(disk, usage.on(disk)));
        planned.partitions()
                .forEach(partition -> partition
                        .replicas()
                        .forEach(broker -> fixed.merge(
                                storage.homeOf(broker, Move.idOf(partition)),
                                -storage.bytesOf(partition, broker),
                                Long::sum)));
        return fixed;
    }

    /** If {@code optional}, nothing moves unless that brings the disks into the band, or much nearer. */
    private List<DiskWish> place(
            int broker, List<Replica> all, Map<Disk.Id, Long> fixed, boolean allAtOnce, boolean optional) {
        List<Disk.Id> disks = storage.openDisksOf(broker);
        // What is on a cordoned disk stays there, unless that disk is drained.
        List<Replica> replicas = all.stream()
                .filter(any -> any.home == null
                        || disks.contains(any.home)
                        || request.disks().drained().contains(any.home))
                .sorted(Comparator.comparingLong(any -> -any.bytes))
                .toList();
        long[] loads =
                disks.stream().mapToLong(disk -> fixed.getOrDefault(disk, 0L)).toArray();
        long total = Arrays.stream(loads).sum()
                + replicas.stream().mapToLong(Replica::bytes).sum();
        Band<Disk.Id> band = Band.ofDisks(storage, broker, total, request.tolerance());
        replicas.stream()
                .filter(any -> indexOf(disks, any) >= 0)
                .forEach(any -> loads[indexOf(disks, any)] += any.bytes);
        long bound = bound(disks, loads, total, band);
        List<Packing.Item> items = new ArrayList<>();
        for (Replica replica : replicas) {
            int home = indexOf(disks, replica);
            int start = home >= 0
                    ? home
                    : IntStream.range(0, loads.length)
                            .boxed()
                            .min(Comparator.comparingDouble(
                                    bin -> (loads[bin] + replica.bytes + 1) / (band.share(disks.get(bin)) + 1)))
                            .orElseThrow();
            // An empty replica counts for a byte, so that those of a drained disk do not all go to one other.
            loads[start] += home >= 0 ? 0 : Math.max(1, replica.bytes);
            List<Integer> pinned = request.disks().even() || home < 0 ? List.of() : List.of(home);
            items.add(new Packing.Item(
                    0,
                    replica.bytes,
                    List.of(start),
                    home < 0 ? Map.of() : Map.of(home, replica.bytes),
                    pinned,
                    List.of()));
        }
        List<Packing.Bin> bins = disks.stream()
                .map(disk -> new Packing.Bin(
                        0,
                        fixed.getOrDefault(disk, 0L),
                        band.least(disk),
                        band.most(disk),
                        usage.on(disk) + room.on(disk),
                        allAtOnce ? room.on(disk) : Long.MAX_VALUE / 2,
                        0,
                        0,
                        replicas.size()))
                .toList();
        Packing packing = new Packing(bins, items, TopicSpread.none(bins.size()));
        double before = packing.score().outsideBands();
        double after = Annealer.improve(packing, bound).outsideBands();
        if (optional && after > 0 && before - after < request.tolerance() * total / disks.size() / 2) {
            return List.of();
        }
        return IntStream.range(0, replicas.size())
                .filter(packing::isCopy)
                .mapToObj(index -> DiskWish.of(replicas.get(index).partition, disks.get(packing.at[index])))
                .toList();
    }

    private static int indexOf(List<Disk.Id> disks, Replica replica) {
        return replica.home == null ? -1 : disks.indexOf(replica.home);
    }

    /** {@code loads} lack the replicas that have no disk yet, each of which is one copy in any case. */
    private static long bound(List<Disk.Id> disks, long[] loads, long total, Band<Disk.Id> band) {
        long leaving = total - Arrays.stream(loads).sum();
        long lacking = 0;
        for (int bin = 0; bin < loads.length; bin++) {
            leaving += Math.max(0, loads[bin] - band.most(disks.get(bin)));
            lacking += Math.max(0, band.least(disks.get(bin)) - loads[bin]);
        }
        return Math.max(leaving, lacking);
    }
}
