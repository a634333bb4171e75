package org.partitionlab.planner.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Spread;
import org.partitionlab.planner.internal.solve.PlanRequest;
import org.partitionlab.planner.internal.solve.Planner;

/** Seeded comparisons with brute force, whose score is worked out here, apart from the planner's. */
class PlannerTest {

    private record Case(
            List<Partition> partitions, List<Integer> brokers, OptionalInt factor, Map<Integer, String> racks) {
        Planner.Proposal plan(PlanRequest.Leaders leaders) {
            return Planner.plan(
                    ClusterState.of(partitions, List.of()),
                    new PlanRequest(brokers, List.of(), factor, racks, leaders));
        }

        Layout after(PlanRequest.Leaders leaders) {
            Planner.Proposal proposal = plan(leaders);
            return proposal.plan().appliedTo(proposal.state().layout());
        }

        int factorOf(Partition partition) {
            return factor.orElse(partition.replicas().size());
        }
    }

    private static List<Integer> some(Random random, int of, int count) {
        List<Integer> all = new ArrayList<>(IntStream.rangeClosed(1, of).boxed().toList());
        Collections.shuffle(all, random);
        return all.subList(0, count);
    }

    private static Case randomCase(Random random, int mostPartitions, int mostBrokers) {
        List<Integer> brokers = some(random, mostBrokers + 1, 3 + random.nextInt(mostBrokers - 2));
        List<Partition> partitions = new ArrayList<>();
        int[] sizes = new int[3];
        for (int count = 1 + random.nextInt(mostPartitions); count > 0; count--) {
            int topic = random.nextInt(1 + random.nextInt(3));
            List<Integer> replicas = some(random, mostBrokers, 1 + random.nextInt(3));
            int leader = replicas.get(random.nextInt(replicas.size()));
            List<Integer> isr = replicas.stream()
                    .filter(broker -> broker == leader || random.nextInt(3) > 0)
                    .toList();
            partitions.add(new Partition("t" + topic, sizes[topic]++, leader, replicas, isr, List.of(), List.of()));
        }
        Map<Integer, String> racks = new HashMap<>();
        if (random.nextBoolean()) {
            brokers.forEach(broker -> racks.put(broker, "r" + random.nextInt(3)));
        }
        return new Case(
                new Layout(List.of(), partitions).partitions(),
                brokers,
                random.nextBoolean() ? OptionalInt.empty() : OptionalInt.of(1 + random.nextInt(3)),
                racks);
    }

    private static long[] score(Case given, List<List<Integer>> lists) {
        long[] score = new long[6];
        Map<String, Integer> byTopic = new HashMap<>();
        Map<Integer, Integer> byBroker = new HashMap<>();
        for (int i = 0; i < lists.size(); i++) {
            Partition was = given.partitions.get(i);
            List<Integer> list = lists.get(i);
            score[0] += given.racks.isEmpty()
                    ? 0
                    : list.size()
                            - list.stream().map(given.racks::get).distinct().count();
            for (Integer broker : list) {
                score[1] += 2 * byTopic.merge(was.topic() + "@" + broker, 1, Integer::sum) - 1;
                score[2] += 2 * byBroker.merge(broker, 1, Integer::sum) - 1;
                score[3] += was.replicas().contains(broker) ? 0 : 1;
                score[5] += list.size() < was.replicas().size()
                                && was.replicas().contains(broker)
                                && !was.isr().contains(broker)
                        ? 1
                        : 0;
            }
            score[4] += list.contains(was.preferredLeader()) ? 0 : 1;
        }
        return score;
    }

    /** Every set of brokers that the partition may have. */
    private static List<List<Integer>> choices(Case given, Partition was) {
        boolean mustKeepInSync =
                given.factorOf(was) < was.replicas().size() && !Collections.disjoint(was.isr(), given.brokers);
        return IntStream.range(0, 1 << given.brokers.size())
                .filter(mask -> Integer.bitCount(mask) == given.factorOf(was))
                .mapToObj(mask -> IntStream.range(0, given.brokers.size())
                        .filter(bit -> (mask >> bit & 1) == 1)
                        .mapToObj(given.brokers::get)
                        .toList())
                .filter(set -> !mustKeepInSync || !Collections.disjoint(set, was.isr()))
                .toList();
    }

    private static <T> long[] best(List<List<T>> choices, List<T> chosen, Function<List<T>, long[]> score) {
        if (chosen.size() == choices.size()) {
            return score.apply(chosen);
        }
        return choices.get(chosen.size()).stream()
                .map(choice -> best(
                        choices,
                        Stream.concat(chosen.stream(), Stream.of(choice)).toList(),
                        score))
                .min(Arrays::compare)
                .orElseThrow();
    }

    @Test
    void thePlanScoresAsWellAsTheBestOfAllPlacements() {
        Random random = new Random(5);
        for (int round = 0; round < 1500; round++) {
            Case given = randomCase(random, 4, 5);
            List<List<List<Integer>>> choices =
                    given.partitions.stream().map(was -> choices(given, was)).toList();

            List<List<Integer>> lists = given.after(PlanRequest.Leaders.KEEP).partitions().stream()
                    .map(Partition::replicas)
                    .toList();

            assertThat(score(given, lists))
                    .as("%s", given)
                    .isEqualTo(best(choices, List.of(), chosen -> score(given, chosen)));
            for (int i = 0; i < lists.size(); i++) {
                List<Integer> list = lists.get(i);
                assertThat(choices.get(i)).anyMatch(set -> set.size() == list.size() && list.containsAll(set));
                assertThat(list.indexOf(given.partitions.get(i).preferredLeader()))
                        .isLessThanOrEqualTo(0);
            }
        }
    }

    @Test
    void balancingOnlyReordersAndIsAsGoodAsAnyOrder() {
        Random random = new Random(6);
        for (int round = 0; round < 400; round++) {
            Case given = randomCase(random, 7, 5);
            Layout kept = given.after(PlanRequest.Leaders.KEEP);
            Function<List<Integer>, long[]> score = leaders -> new long[] {
                leaders.stream()
                        .mapToLong(leader -> Collections.frequency(leaders, leader))
                        .sum(),
                IntStream.range(0, leaders.size())
                        .filter(i -> leaders.get(i) != given.partitions.get(i).preferredLeader())
                        .count()
            };

            Layout balanced = given.after(PlanRequest.Leaders.BALANCE);

            assertThat(kept.diff(balanced).copies()).isZero();
            assertThat(score.apply(balanced.partitions().stream()
                            .map(Partition::preferredLeader)
                            .toList()))
                    .as("%s", given)
                    .isEqualTo(best(
                            kept.partitions().stream().map(Partition::replicas).toList(), List.of(), score));
        }
    }

    @Test
    void theSameInputGivesTheSamePlanAndPlanningAgainMovesNothing() {
        Random random = new Random(7);
        for (int round = 0; round < 150; round++) {
            Case given = randomCase(random, 120, 9);
            PlanRequest.Leaders leaders = PlanRequest.Leaders.values()[round % 2];
            Layout after = given.after(leaders);

            assertThat(given.after(leaders)).isEqualTo(after);
            boolean lowered = given.partitions.stream()
                    .anyMatch(was -> given.factorOf(was) < was.replicas().size());
            if (!lowered || Spread.skew(after, given.brokers).isEmpty()) {
                assertThat(new Case(after.partitions(), given.brokers, given.factor, given.racks)
                                .plan(leaders)
                                .plan()
                                .moves())
                        .as("%s", given)
                        .isEmpty();
            }
            if (given.racks.isEmpty() && !lowered) {
                assertThat(Spread.skew(after, given.brokers)).isEmpty();
            }
        }
    }

    @Test
    void racksThatPreventAnEvenSpreadAreNamedAsTheCause() {
        List<Partition> partitions = IntStream.range(0, 6)
                .mapToObj(number -> Partition.of("orders", number, List.of(1, 2)))
                .toList();

        var proposal = new Case(
                        partitions, List.of(1, 2, 3, 4), OptionalInt.empty(), Map.of(1, "a", 2, "b", 3, "b", 4, "b"))
                .plan(PlanRequest.Leaders.KEEP);

        assertThat(proposal.warnings())
                .anyMatch(warning -> warning.startsWith("The racks prevent an even spread: brokers hold from 2 to 6"))
                .anyMatch(warning -> warning.startsWith("Brokers 2, 3, 4 end up leading nothing"));
    }

    @Test
    void anImpossibleRequestNamesItsCause() {
        List<Partition> orders = List.of(Partition.of("orders", 0, List.of(1, 2, 3)));
        PlanRequest.Leaders keep = PlanRequest.Leaders.KEEP;

        assertThatThrownBy(() -> new Case(orders, List.of(1, 2), OptionalInt.empty(), Map.of()).plan(keep))
                .hasMessageStartingWith("orders-0 needs 3 different brokers");
        assertThatThrownBy(() -> new Case(orders, List.of(1, 2, 2), OptionalInt.empty(), Map.of()).plan(keep))
                .hasMessageContaining("broker 2 twice");
        assertThatThrownBy(() -> new Case(orders, List.of(1, 2, 3), OptionalInt.of(0), Map.of()).plan(keep))
                .hasMessageContaining("at least 1");
        assertThatThrownBy(() -> new Case(orders, List.of(1, 2, 3), OptionalInt.empty(), Map.of(1, "a")).plan(keep))
                .hasMessageContaining("these have none: 2, 3");
    }
}
