package org.partitionlab.planner.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.planner.internal.solve.PlanRequest;
import org.partitionlab.planner.internal.solve.Planner;

/** The two jobs that change as little as they can. */
class ReplaceAndRepairTest {
    private static final PlanRequest.Goal REPAIR = new PlanRequest.Goal.Repair();

    private static ClusterState state(Partition... partitions) {
        return ClusterState.of(List.of(partitions), List.of());
    }

    private static Partition t(int number, Integer... replicas) {
        return Partition.of("t", number, List.of(replicas));
    }

    /** Broker 3 is in no ISR. */
    private static Partition without3(int number, Integer... replicas) {
        List<Integer> isr = Stream.of(replicas).filter(id -> id != 3).toList();
        return new Partition(
                "t",
                number,
                isr.isEmpty() ? Partition.NO_LEADER : isr.get(0),
                List.of(replicas),
                isr,
                List.of(),
                List.of());
    }

    private static Planner.Proposal replace(ClusterState state, Map<Integer, Integer> successors, Integer... brokers) {
        return Planner.plan(state, Sized.request(List.of(brokers), Map.of(), new PlanRequest.Goal.Replace(successors)));
    }

    @Test
    void aSuccessorTakesExactlyThePlacesOfTheOldBroker() {
        ClusterState state = state(t(0, 3, 1), t(1, 1, 2), t(2, 2, 3, 1), t(3, 1, 2));

        assertThat(replace(state, Map.of(3, 7)).plan().moves())
                .containsExactly(Move.of(t(0, 7, 1)), Move.of(t(2, 2, 7, 1)));
        assertThat(replace(state, Map.of(3, 7), 1, 2, 7).plan())
                .isEqualTo(replace(state, Map.of(3, 7)).plan());
    }

    @Test
    void aReplacementThatCannotBeExactIsRefused() {
        ClusterState state = state(t(0, 3, 1), t(1, 1, 2));

        assertThatThrownBy(() -> replace(state, Map.of(3, 1)))
                .hasMessageContaining("two replicas on one broker in t-0");
        assertThatThrownBy(() -> replace(state, Map.of(7, 3))).hasMessageContaining("broker 7 has no replica");
        assertThatThrownBy(() -> replace(state, Map.of(3, 3))).hasMessageContaining("itself replaced");
        assertThatThrownBy(() -> replace(state, Map.of(3, 7), 1, 7)).hasMessageContaining("--brokers says otherwise");
    }

    @Test
    void aSuccessorInAnotherRackIsWarnedOf() {
        PlanRequest request =
                Sized.request(List.of(), Map.of(1, "a", 3, "b", 7, "a"), new PlanRequest.Goal.Replace(Map.of(3, 7)));

        assertThat(Planner.plan(state(t(0, 3, 1)), request).warnings()).anyMatch(any -> any.contains("in one rack"));
    }

    @Test
    void aRepairGivesOneCopyToEachPartitionThatLostOneAndLeavesTheSkew() {
        ClusterState state =
                state(without3(0, 1, 3), without3(1, 3, 2), t(2, 1, 2), t(3, 1, 2), t(4, 1, 4), without3(5, 3));

        Planner.Proposal proposal = Planner.plan(state, Sized.request(List.of(), Map.of(), REPAIR));

        assertThat(proposal.plan().moves()).containsExactly(Move.of(t(0, 1, 4)), Move.of(t(1, 4, 2)));
        assertThat(proposal.warnings())
                .anyMatch(any -> any.startsWith("Taken as lost for good") && any.contains("broker 3"))
                .anyMatch(any -> any.contains("no leader to copy from: t-5"));
    }

    @Test
    void aBrokerThatWillComeBackLosesNothing() {
        ClusterState state = state(without3(0, 1, 3), t(1, 1, 2));

        assertThat(Planner.plan(state, Sized.request(List.of(1, 2, 3), Map.of(), REPAIR))
                        .plan()
                        .moves())
                .isEmpty();
    }

    @Test
    void aRepairMakesTheFewestCopiesThatMendEachPartition() {
        for (int seed = 0; seed < 200; seed++) {
            Random random = new Random(seed);
            Map<Integer, String> racks = new HashMap<>();
            IntStream.rangeClosed(1, 7).forEach(id -> racks.put(id, "r" + random.nextInt(3)));
            List<Integer> brokers = List.of(1, 2, 3, 4, 5, 6);
            long rackCount = brokers.stream().map(racks::get).distinct().count();
            ClusterState state = state(IntStream.range(0, 8)
                    .mapToObj(number -> Partition.of(
                            "t",
                            number,
                            random.ints(1, 8)
                                    .distinct()
                                    .limit(random.nextInt(1, 5))
                                    .boxed()
                                    .toList()))
                    .toArray(Partition[]::new));

            Layout after = Planner.plan(state, Sized.request(brokers, racks, REPAIR))
                    .plan()
                    .appliedTo(state.layout());

            for (Partition was : state.layout().partitions()) {
                int factor = was.replicas().size();
                Predicate<List<Integer>> sound =
                        list -> list.stream().map(racks::get).distinct().count() == Math.min(factor, rackCount);
                ToLongFunction<List<Integer>> copies = list ->
                        list.stream().filter(id -> !was.replicas().contains(id)).count();
                long fewest = IntStream.range(0, 1 << 6)
                        .mapToObj(mask -> brokers.stream()
                                .filter(id -> (mask >> id - 1 & 1) == 1)
                                .toList())
                        .filter(list -> list.size() == factor && sound.test(list))
                        .mapToLong(copies)
                        .min()
                        .orElseThrow();
                List<Integer> list = after.partition("t", was.number()).replicas();
                assertThat(list)
                        .as("seed %d", seed)
                        .hasSize(factor)
                        .isSubsetOf(brokers)
                        .matches(any -> sound.test(List.copyOf(any)));
                assertThat(copies.applyAsLong(list)).as("seed %d", seed).isEqualTo(fewest);
                assertThat(list.equals(was.replicas())).isEqualTo(fewest == 0);
            }
        }
    }
}
