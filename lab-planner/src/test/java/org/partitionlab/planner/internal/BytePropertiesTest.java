package org.partitionlab.planner.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.partitionlab.planner.internal.Sized.BYTES;
import static org.partitionlab.planner.internal.Sized.COUNTS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.check.FillOrder;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Disk;
import org.partitionlab.planner.internal.model.FillLimit;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.planner.internal.model.PlanSummary;
import org.partitionlab.planner.internal.model.Spread;
import org.partitionlab.planner.internal.model.Step;
import org.partitionlab.planner.internal.model.Storage;
import org.partitionlab.planner.internal.model.Usage;
import org.partitionlab.planner.internal.model.Workload;
import org.partitionlab.planner.internal.read.PlanText;
import org.partitionlab.planner.internal.solve.PlanRequest;
import org.partitionlab.planner.internal.solve.Planner;
import org.partitionlab.support.internal.LabException;

/** Seeded clusters of every kind, and small ones against exhaustive search. {@code -Dseeds} tries more. */
class BytePropertiesTest {

    private static List<Integer> some(Random random, int of, int count) {
        List<Integer> all = new ArrayList<>(IntStream.rangeClosed(1, of).boxed().toList());
        Collections.shuffle(all, random);
        return List.copyOf(all.subList(0, count));
    }

    private static Map<Partition, Long> sizes(Random random, int partitions, int brokers, IntUnaryOperator factor) {
        Map<Partition, Long> sizes = new LinkedHashMap<>();
        int[] counts = new int[3];
        for (int count = 0; count < partitions; count++) {
            int topic = random.nextInt(3);
            sizes.put(
                    Partition.of("t" + topic, counts[topic]++, some(random, brokers, factor.applyAsInt(topic))),
                    Math.round(1e7 * Math.exp(0.5 * topic + 0.6 * random.nextGaussian())));
        }
        return sizes;
    }

    @Test
    void everyPlanIsValidKeepsTheRackRuleAndStaysUnderCapacityAtEachStep() {
        int planned = 0;
        int inRounds = 0;
        int seeds = Integer.getInteger("seeds", 20);
        for (int seed = 0; seed < seeds; seed++) {
            Random random = new Random(new SplittableRandom(seed).nextLong());
            int all = random.nextInt(4, 7);
            int disks = random.nextInt(1, 3);
            Map<Partition, Long> sizes =
                    sizes(random, random.nextInt(4, 14), all - random.nextInt(2), topic -> 1 + topic);
            long total = sizes.entrySet().stream()
                    .mapToLong(any -> any.getValue() * any.getKey().replicas().size())
                    .sum();
            long capacity = (long) (total / (double) (all * disks) * random.nextDouble(1.3, 2.6));
            ClusterState state = Sized.state(
                    sizes, all, disks, Sized.capacity("" + capacity), (any, broker) -> random.nextInt(disks));
            Map<Integer, String> racks = new HashMap<>();
            IntStream.rangeClosed(1, random.nextBoolean() ? all : 0)
                    .forEach(id -> racks.put(id, "r" + random.nextInt(3)));
            PlanRequest request = new PlanRequest(
                    some(random, all, all - random.nextInt(2)),
                    List.of(),
                    random.nextInt(4) == 0 ? OptionalInt.of(2) : OptionalInt.empty(),
                    racks,
                    PlanRequest.Leaders.KEEP,
                    List.of(BYTES, BYTES, COUNTS, new PlanRequest.Goal.Repair()).get(random.nextInt(4)),
                    new PlanRequest.Disks(random.nextBoolean(), List.of()),
                    0.05);
            Plan plan;
            try {
                plan = Planner.plan(state, request).plan();
            } catch (LabException refusal) {
                assertThat(refusal)
                        .as("seed %d", seed)
                        .hasMessageStartingWith("No plan was found that keeps the disks");
                continue;
            }
            planned++;
            assertThat(Planner.plan(state, request).plan()).as("seed %d", seed).isEqualTo(plan);
            assertValid(state, request, plan, seed);
            inRounds += assertUnderCapacity(state, plan, (long) (0.9 * capacity), seed) > 1 ? 1 : 0;
        }
        assertThat(planned).isGreaterThan(seeds / 2);
        assertThat(inRounds).as("some cases must need an order").isPositive();
    }

    private static void assertValid(ClusterState state, PlanRequest request, Plan plan, int seed) {
        assertThat(PlanText.read(plan.json(), "plan").plan()).isEqualTo(plan);
        long racks =
                request.brokers().stream().map(request.racks()::get).distinct().count();
        for (Partition after : plan.appliedTo(state.layout()).partitions()) {
            Partition was = state.layout().partition(after.topic(), after.number());
            int factor = request.factor().orElse(was.replicas().size());
            assertThat(after.replicas())
                    .as("seed %d", seed)
                    .doesNotHaveDuplicates()
                    .hasSize(factor)
                    .isSubsetOf(request.brokers());
            assertThat(after.replicas().stream().map(request.racks()::get).distinct())
                    .as("seed %d", seed)
                    .hasSize((int) Math.min(racks, factor));
            if (!request.goal().equals(COUNTS) && request.brokers().contains(was.preferredLeader())) {
                assertThat(after.preferredLeader()).as("seed %d", seed).isEqualTo(was.preferredLeader());
            }
        }
    }

    /** Replays the order with sums of its own, and returns the number of rounds. */
    private static int assertUnderCapacity(ClusterState state, Plan plan, long limit, int seed) {
        Map<Disk.Id, Long> used = new HashMap<>();
        state.storage()
                .disks()
                .forEach(disk -> used.put(
                        disk.id(),
                        disk.replicas().values().stream()
                                .mapToLong(size -> size)
                                .sum()));
        Workload work = Workload.of(plan, state);
        FillOrder order = FillOrder.of(work, state);
        assertThat(order.rounds().stream().flatMap(List::stream)).containsExactlyInAnyOrderElementsOf(work.steps());
        assertThat(work.steered()).as("Kafka's own choice of disk is safe too").isEmpty();
        for (List<Step> round : order.rounds()) {
            for (Step step : round) {
                long size = state.storage().size(step.move().topicPartition()).orElseThrow();
                step.gains()
                        .forEach(gain -> assertThat(used.merge(gain.disk(), size, Long::sum))
                                .as("seed %d", seed)
                                .isLessThanOrEqualTo(limit));
            }
            for (Step step : round) {
                long size = state.storage().size(step.move().topicPartition()).orElseThrow();
                step.losses().forEach(loss -> used.merge(loss.disk(), -size, Long::sum));
            }
        }
        Usage after = Usage.of(Sized.after(state, plan));
        state.storage()
                .brokers()
                .forEach(id -> assertThat(
                                after.disksOf(id).stream().mapToLong(used::get).sum())
                        .isEqualTo(after.onBroker(id)));
        return order.rounds().size();
    }

    @Test
    void smallCasesEndNearTheTrueOptimum() {
        List<Double> ratios = new ArrayList<>();
        int wanted = Integer.getInteger("seeds", 20);
        for (int seed = 0; ratios.size() < wanted; seed++) {
            Random random = new Random(new SplittableRandom(seed).nextLong());
            // Broker 4 is added, or the four are evened out, or broker 5 is drained.
            int before = random.nextInt(3, 6);
            var cluster = new MadeUpCluster(
                    Sized.state(sizes(random, 10, before, topic -> 2), 5, 1, FillLimit.DEFAULT),
                    List.of(1, 2, 3, 4),
                    Map.of());
            long optimum = new ExhaustiveSearch(cluster).leastCopied();
            Planner.Proposal proposal =
                    Planner.plan(cluster.state(), Sized.request(cluster.brokers(), Map.of(), BYTES));
            if (optimum < Long.MAX_VALUE && !proposal.results().get(0).contains("1.5 times the tolerance")) {
                ByteScore score = ByteScore.of(cluster, proposal.plan());

                assertThat(score.topicSpread()).as("seed %d", seed).isLessThanOrEqualTo(2);
                assertThat(score.bound()).as("seed %d", seed).isLessThanOrEqualTo(optimum);
                ratios.add(score.inBand() ? (double) score.copied() / optimum : Double.POSITIVE_INFINITY);
            }
        }
        System.out.printf(
                "Of %d cases, %d are at the optimum. The worst copies %.3f times as much.%n",
                ratios.size(), ratios.stream().filter(ratio -> ratio == 1).count(), Collections.max(ratios));
        assertThat(ratios).allSatisfy(ratio -> assertThat(ratio).isBetween(1.0, 1.05));
    }

    /** Tries every placement of factor 2 on four brokers that keeps the preferred leaders. */
    private static final class ExhaustiveSearch {
        private final List<Partition> partitions;
        private final long[] sizes;
        private final double mean;
        private final long[] loads = new long[5];
        private final int[] counts = new int[5];
        private final int[][] byTopic = new int[3][5];
        private long best = Long.MAX_VALUE;

        ExhaustiveSearch(MadeUpCluster cluster) {
            partitions = cluster.state().layout().partitions();
            sizes = partitions.stream()
                    .mapToLong(any ->
                            cluster.state().storage().size(Move.idOf(any)).orElseThrow())
                    .toArray();
            mean = 2.0 * Arrays.stream(sizes).sum() / 4;
        }

        /** The largest long if no placement meets the rules. */
        long leastCopied() {
            search(0, 0);
            return best;
        }

        private void search(int index, long copied) {
            // A tenth either side of a mean of 5 replicas is 5.
            if (copied >= best
                    || Arrays.stream(loads).anyMatch(load -> load > 1.05 * mean)
                    || Arrays.stream(counts).anyMatch(count -> count > 5)) {
                return;
            }
            if (index == partitions.size()) {
                boolean spread = Stream.of(byTopic)
                        .map(topic -> Arrays.stream(topic, 1, 5).summaryStatistics())
                        .allMatch(range -> range.getMax() - range.getMin() <= 2);
                best = spread && Arrays.stream(loads, 1, 5).allMatch(load -> load >= 0.95 * mean) ? copied : best;
                return;
            }
            Partition was = partitions.get(index);
            for (int one = 1; one <= 4; one++) {
                for (int other = one + 1; other <= 4; other++) {
                    if (was.preferredLeader() == 5 || was.preferredLeader() == one || was.preferredLeader() == other) {
                        search(index + 1, copied + book(index, one, 1) + book(index, other, 1));
                        book(index, one, -1);
                        book(index, other, -1);
                    }
                }
            }
        }

        /** Returns what that copies. */
        private long book(int index, int broker, int sign) {
            loads[broker] += sign * sizes[index];
            counts[broker] += sign;
            byTopic[partitions.get(index).topic().charAt(1) - '0'][broker] += sign;
            return partitions.get(index).replicas().contains(broker) ? 0 : sizes[index];
        }
    }

    @Test
    void amongEqualPlansByCountsNoneCopiesFewerBytes() {
        for (int seed = 0; seed < 30; seed++) {
            Random random = new Random(new SplittableRandom(seed).nextLong());
            ClusterState state = Sized.state(sizes(random, 40, 4, topic -> 2), 5, 1, FillLimit.DEFAULT);
            PlanRequest request = Sized.request(List.of(1, 2, 3, 4, 5), Map.of(), COUNTS);

            Plan sized = Planner.plan(state, request).plan();
            Plan blind = Planner.plan(state.withStorage(Storage.NONE), request).plan();

            assertThat(PlanSummary.copies(sized, state.layout())).isEqualTo(PlanSummary.copies(blind, state.layout()));
            assertThat(PlanSummary.leaderChanges(sized, state.layout()))
                    .isEqualTo(PlanSummary.leaderChanges(blind, state.layout()));
            assertThat(Spread.skew(sized.appliedTo(state.layout()), request.brokers()))
                    .isEmpty();
            assertThat(Workload.of(sized, state).bytes())
                    .as("seed %d", seed)
                    .isLessThan(Workload.of(blind, state).bytes());
        }
    }
}
