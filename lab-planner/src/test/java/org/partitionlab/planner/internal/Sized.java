package org.partitionlab.planner.internal;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.Band;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Disk;
import org.partitionlab.planner.internal.model.FillLimit;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.planner.internal.model.Storage;
import org.partitionlab.planner.internal.solve.PlanRequest;

/** States with sizes, and requests for them. */
final class Sized {
    static final PlanRequest.Goal BYTES = new PlanRequest.Goal.EvenBytes();
    static final PlanRequest.Goal COUNTS = new PlanRequest.Goal.EvenCounts();

    private Sized() {}

    /** Brokers 1 to {@code brokers} each have so many disks, {@code /d0} and so on. All replicas are on the first. */
    static ClusterState state(Map<Partition, Long> sizes, int brokers, int disks, FillLimit limit) {
        return state(sizes, brokers, disks, limit, (partition, broker) -> 0);
    }

    static ClusterState state(
            Map<Partition, Long> sizes,
            int brokers,
            int disks,
            FillLimit limit,
            BiFunction<Partition, Integer, Integer> diskOf) {
        Map<Disk.Id, Disk> all = new HashMap<>();
        for (int broker = 1; broker <= brokers; broker++) {
            for (int number = 0; number < disks; number++) {
                Disk.Id id = new Disk.Id(broker, "/d" + number);
                all.put(id, new Disk(id, true, false, new HashMap<>(), Map.of(), null));
            }
        }
        sizes.forEach((partition, size) -> partition
                .replicas()
                .forEach(broker -> all.get(new Disk.Id(broker, "/d" + diskOf.apply(partition, broker)))
                        .replicas()
                        .put(Move.idOf(partition), size)));
        List<Broker> running = IntStream.rangeClosed(1, brokers)
                .mapToObj(id -> new Broker(id, null, true))
                .toList();
        return ClusterState.of(List.of(), List.of())
                .withLayout(new Layout(running, List.copyOf(sizes.keySet())))
                .withStorage(new Storage(all.values(), limit));
    }

    /** Each is written as {@code "orders 1:2 500"}: its topic, its replicas, and its size in MB. */
    static Map<Partition, Long> partitions(String... lines) {
        Map<Partition, Long> sizes = new LinkedHashMap<>();
        Map<String, Integer> counts = new HashMap<>();
        for (String line : lines) {
            String[] words = line.split(" ");
            List<Integer> replicas =
                    Stream.of(words[1].split(":")).map(Integer::valueOf).toList();
            sizes.put(
                    Partition.of(words[0], counts.merge(words[0], 1, Integer::sum) - 1, replicas),
                    Long.parseLong(words[2]) * 1_000_000);
        }
        return sizes;
    }

    static FillLimit capacity(String... entries) {
        return FillLimit.parse(List.of(entries), null);
    }

    static PlanRequest request(List<Integer> brokers, Map<Integer, String> racks, PlanRequest.Goal goal) {
        return request(brokers, racks, goal, PlanRequest.Disks.LEFT_ALONE);
    }

    static PlanRequest request(
            List<Integer> brokers, Map<Integer, String> racks, PlanRequest.Goal goal, PlanRequest.Disks disks) {
        return new PlanRequest(
                brokers,
                List.of(),
                OptionalInt.empty(),
                racks,
                PlanRequest.Leaders.KEEP,
                goal,
                disks,
                Band.DEFAULT_TOLERANCE);
    }

    /** The state once the plan is applied. A new replica whose disk it does not name lands on the first. */
    static ClusterState after(ClusterState state, Plan plan) {
        Storage storage = state.storage();
        Map<String, Map<Integer, Disk.Id>> named = plan.disksByName();
        Map<Partition, Long> sizes = new LinkedHashMap<>();
        plan.appliedTo(state.layout())
                .partitions()
                .forEach(any -> sizes.put(any, storage.size(Move.idOf(any)).orElseThrow()));
        return state(
                sizes, storage.brokers().size(), storage.disksOf(1).size(), storage.limit(), (partition, broker) -> {
                    Disk.Id disk = named.getOrDefault(partition.name(), Map.of())
                            .getOrDefault(broker, storage.homeOf(broker, Move.idOf(partition)));
                    return disk.path().isEmpty()
                            ? 0
                            : Integer.parseInt(disk.path().substring(2));
                });
    }
}
