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
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.PlanSummary;
import org.partitionlab.planner.internal.model.Spread;
import org.partitionlab.planner.internal.solve.PlanRequest;
import org.partitionlab.planner.internal.solve.Planner;

/** Seeded comparisons with brute force, whose score is worked out here, apart from the planner's. */
class PlannerTest {
    private int effort = 1;

    /** The topic "other" is not planned. A minimum of 0 is one that the state does not show. */
    private record Case(
            List<Partition> partitions,
            List<Integer> brokers,
            OptionalInt factor,
            Map<Integer, String> racks,
            int minimum,
            List<Partition> other) {

        Case(List<Partition> partitions, List<Integer> brokers, OptionalInt factor, Map<Integer, String> racks) {
            this(partitions, brokers, factor, racks, 1, List.of());
        }

        Planner.Proposal plan(PlanRequest.Leaders leaders) {
            List<String> topics =
                    partitions.stream().map(Partition::topic).distinct().toList();
            Map<String, Map<String, String>> settings = new HashMap<>();
            if (minimum > 0) {
                topics.forEach(topic -> settings.put(topic, Map.of("min.insync.replicas", "" + minimum)));
            }
            Layout layout = ClusterState.of(
                            Stream.concat(partitions.stream(), other.stream()).toList(), List.of())
                    .layout();
            return Planner.plan(
                    Samples.described(layout, settings), new PlanRequest(brokers, topics, factor, racks, leaders));
        }

        Case with(int otherMinimum, int otherFactor) {
            return new Case(partitions, brokers, OptionalInt.of(otherFactor), racks, otherMinimum, other);
        }

        long repeatedRacks(List<Integer> list) {
            return racks.isEmpty()
                    ? 0
                    : list.size() - list.stream().map(racks::get).distinct().count();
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
        return randomCase(random, mostPartitions, mostBrokers, 1, 3);
    }

    private static Case randomCase(
            Random random, int mostPartitions, int mostBrokers, int leastFactor, int mostFactor) {
        List<Integer> brokers = some(random, mostBrokers + 1, 3 + random.nextInt(mostBrokers - 2));
        List<Partition> partitions = new ArrayList<>();
        int[] sizes = new int[3];
        for (int count = 1 + random.nextInt(mostPartitions); count > 0; count--) {
            int topic = random.nextInt(1 + random.nextInt(3));
            List<Integer> replicas = some(random, mostBrokers, random.nextInt(leastFactor, mostFactor + 1));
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
                racks,
                1,
                IntStream.range(0, random.nextBoolean() ? 0 : 12)
                        .mapToObj(number -> Partition.of("other", number, some(random, mostBrokers, 2)))
                        .toList());
    }

    private static long[] score(Case given, List<List<Integer>> lists) {
        long[] score = new long[7];
        Map<String, Integer> byTopic = new HashMap<>();
        Map<Integer, Integer> byBroker = new HashMap<>();
        for (int i = 0; i < lists.size(); i++) {
            Partition was = given.partitions.get(i);
            List<Integer> list = lists.get(i);
            score[0] += given.repeatedRacks(list);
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
        for (Partition other : given.other) {
            other.replicas().forEach(broker -> score[6] += byBroker.getOrDefault(broker, 0));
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

    private static boolean lags(Partition was, int broker) {
        return was.replicas().contains(broker) && !was.isr().contains(broker);
    }

    private static boolean keepsTheMinimum(Case given, Partition was, List<Integer> list) {
        long inSync = list.stream().filter(broker -> !lags(was, broker)).count();
        return Math.max(1, inSync)
                >= Math.min(given.minimum, Math.min(list.size(), was.isr().size()));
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
        for (int round = 0; round < 300 * effort; round++) {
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
    void aLowerFactorKeepsTheMinimumInSyncAsWellAsAnyPlacementOrIsRefused() {
        Random random = new Random(8);
        int refused = 0;
        for (int round = 0; round < 300 * effort; round++) {
            Case given = randomCase(random, 3, 5, 4, 5).with(2 + random.nextInt(2), 2 + random.nextInt(2));
            List<List<List<Integer>>> safe = given.partitions.stream()
                    .map(was -> {
                        List<List<Integer>> all = choices(given, was);
                        long least = all.stream()
                                .mapToLong(given::repeatedRacks)
                                .min()
                                .orElseThrow();
                        return all.stream()
                                .filter(list -> given.repeatedRacks(list) == least && keepsTheMinimum(given, was, list))
                                .toList();
                    })
                    .toList();
            if (safe.contains(List.<List<Integer>>of())) {
                refused++;
                assertThatThrownBy(() -> given.plan(PlanRequest.Leaders.KEEP), "%s", given)
                        .hasMessageContaining("fewer replicas in sync than min.insync.replicas");
                continue;
            }

            List<List<Integer>> lists = given.after(PlanRequest.Leaders.KEEP).partitions().stream()
                    .map(Partition::replicas)
                    .toList();

            assertThat(score(given, lists))
                    .as("%s", given)
                    .isEqualTo(best(safe, List.of(), chosen -> score(given, chosen)));
            for (int i = 0; i < lists.size(); i++) {
                assertThat(keepsTheMinimum(given, given.partitions.get(i), lists.get(i)))
                        .as("%s", given)
                        .isTrue();
            }
        }
        assertThat(refused).as("both outcomes are met").isBetween(10 * effort, 150 * effort);
    }

    @Test
    void theMinimumHoldsAlsoWhereThereAreTooManyChoicesToTry() {
        Random random = new Random(9);
        List<Integer> brokers = IntStream.rangeClosed(1, 12).boxed().toList();
        List<Partition> partitions = IntStream.range(0, 3000)
                .mapToObj(number -> {
                    List<Integer> replicas = some(random, 12, 5);
                    List<Integer> isr = replicas.stream().sorted().limit(2).toList();
                    return new Partition("t", number, isr.get(0), replicas, isr, List.of(), List.of());
                })
                .toList();
        Map<Integer, String> racks = brokers.stream().collect(Collectors.toMap(id -> id, id -> "r" + id % 3));

        Case given = new Case(partitions, brokers, OptionalInt.empty(), racks).with(2, 3);

        assertThat(given.after(PlanRequest.Leaders.KEEP).partitions())
                .allMatch(after -> keepsTheMinimum(given, partitions.get(after.number()), after.replicas())
                        && given.repeatedRacks(after.replicas()) == 0);
    }

    @Test
    void aNewBrokerGetsItsShareOfEachTopicsLeadersAtTheFewestChanges() {
        Random random = new Random(10);
        for (int round = 0; round < 40; round++) {
            List<Partition> partitions = new ArrayList<>();
            for (int topic = 2 + random.nextInt(5); topic > 0; topic--) {
                int start = random.nextInt(3);
                for (int number = 12 * (1 + random.nextInt(3)) - 1; number >= 0; number--) {
                    List<Integer> replicas = new ArrayList<>(List.of(1, 2, 3));
                    Collections.rotate(replicas, start + number);
                    partitions.add(Partition.of("t" + topic, number, replicas));
                }
            }

            var proposal = new Case(partitions, List.of(1, 2, 3, 4), OptionalInt.empty(), Map.of())
                    .plan(PlanRequest.Leaders.BALANCE);

            Layout before = proposal.state().layout();
            Layout after = proposal.plan().appliedTo(before);
            assertThat(PlanSummary.leaderChanges(proposal.plan(), before)).isEqualTo(partitions.size() / 4);
            assertThat(PlanSummary.copies(proposal.plan(), before)).isEqualTo(partitions.size() * 3 / 4);
            after.topics()
                    .forEach(topic -> assertThat(
                                    after.only(topic).leadersByBroker().values())
                            .containsOnly(after.partitions(topic).size() / 4));
        }
    }

    @Test
    void balancingOnlyReordersAndIsAsGoodAsAnyOrder() {
        Random random = new Random(6);
        for (int round = 0; round < 80 * effort; round++) {
            Case given = randomCase(random, 7, 5);
            Layout kept = given.after(PlanRequest.Leaders.KEEP);
            Function<List<Integer>, long[]> score = leaders -> new long[] {
                leaders.stream()
                        .mapToLong(leader -> Collections.frequency(leaders, leader))
                        .sum(),
                IntStream.range(0, leaders.size())
                        .filter(i -> leaders.get(i) != given.partitions.get(i).preferredLeader())
                        .count(),
                IntStream.range(0, leaders.size())
                        .filter(i -> lags(given.partitions.get(i), leaders.get(i)))
                        .count(),
                IntStream.range(0, leaders.size())
                        .mapToObj(i -> given.partitions.get(i).topic() + "@" + leaders.get(i))
                        .collect(Collectors.groupingBy(pair -> pair, Collectors.counting()))
                        .values()
                        .stream()
                        .mapToLong(count -> count * count)
                        .sum(),
                given.other.stream()
                        .mapToLong(other -> Collections.frequency(leaders, other.preferredLeader()))
                        .sum()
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
        for (int round = 0; round < 30 * effort; round++) {
            Case given = randomCase(random, 120, 9);
            PlanRequest.Leaders leaders = PlanRequest.Leaders.values()[round % 2];
            Layout after = given.after(leaders);

            assertThat(given.after(leaders)).isEqualTo(after);
            boolean lowered = given.partitions.stream()
                    .anyMatch(was -> given.factorOf(was) < was.replicas().size());
            if (!lowered || Spread.skew(after, given.brokers).isEmpty()) {
                assertThat(new Case(after.partitions(), given.brokers, given.factor, given.racks, 1, given.other)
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
    @Tag("exhaustive")
    void theSeededComparisonsHoldForFiveTimesAsManyCases() {
        effort = 5;
        thePlanScoresAsWellAsTheBestOfAllPlacements();
        aLowerFactorKeepsTheMinimumInSyncAsWellAsAnyPlacementOrIsRefused();
        balancingOnlyReordersAndIsAsGoodAsAnyOrder();
        theSameInputGivesTheSamePlanAndPlanningAgainMovesNothing();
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
