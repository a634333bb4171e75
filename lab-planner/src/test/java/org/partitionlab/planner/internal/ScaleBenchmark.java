package org.partitionlab.planner.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.planner.internal.solve.PlanRequest;
import org.partitionlab.planner.internal.solve.Planner;

/** Not part of the build. docs/planner.adoc has the command. */
class ScaleBenchmark {
    private static ClusterState cluster(int partitions) {
        Random random = new Random(partitions);
        List<Partition> all = new ArrayList<>();
        for (int topic = 0; all.size() < partitions; topic++) {
            int size = Math.min(
                    partitions - all.size(),
                    List.of(1, 3, 6, 12, 24, 50, 100, 200).get(random.nextInt(8)));
            for (int number = 0; number < size; number++) {
                all.add(Partition.of(
                        "topic-" + topic,
                        number,
                        random.ints(1, 31).distinct().limit(3).boxed().toList()));
            }
        }
        return ClusterState.of(all, List.of());
    }

    private static double seconds(int partitions, Map<Integer, String> racks) {
        ClusterState state = cluster(partitions);
        PlanRequest request = new PlanRequest(
                IntStream.rangeClosed(1, 33).boxed().toList(),
                List.of(),
                OptionalInt.empty(),
                racks,
                PlanRequest.Leaders.KEEP);
        long start = System.nanoTime();
        Plan plan = Planner.plan(state, request).plan();
        double seconds = (System.nanoTime() - start) / 1e9;
        assertThat(plan.appliedTo(state.layout()).replicasByBroker()).hasSize(33);
        return seconds;
    }

    @Test
    void tenTimesThePartitions() {
        System.out.printf(
                "From 30 brokers to 33, factor 3, in a heap of %d MB%n",
                Runtime.getRuntime().maxMemory() >> 20);
        Map<Integer, String> threeRacks =
                IntStream.rangeClosed(1, 33).boxed().collect(Collectors.toMap(id -> id, id -> "rack-" + id % 3));
        seconds(5_000, threeRacks);
        Map<Integer, String> uneven = IntStream.rangeClosed(1, 33)
                .boxed()
                .collect(Collectors.toMap(id -> id, id -> "rack-" + (id > 30 ? 0 : id % 3)));
        for (Map<Integer, String> racks : List.of(Map.<Integer, String>of(), threeRacks, uneven)) {
            double small = Stream.generate(() -> seconds(20_000, racks))
                    .limit(3)
                    .sorted()
                    .toList()
                    .get(1);
            double large = seconds(200_000, racks);
            System.out.printf(
                    "%-20s 20,000 partitions: %.2f s   200,000: %.1f s   ratio %.1f%n",
                    racks.isEmpty() ? "no racks" : racks == uneven ? "racks of 13, 10, 10" : "racks of 11, 11, 11",
                    small,
                    large,
                    large / small);
        }
    }
}
