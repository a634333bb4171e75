package org.partitionlab.planner.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.partitionlab.planner.internal.Samples.lint;
import static org.partitionlab.planner.internal.Samples.live;
import static org.partitionlab.planner.internal.Samples.state;
import static org.partitionlab.planner.internal.Samples.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.check.RackRule;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.planner.internal.model.PlanSummary;
import org.partitionlab.planner.internal.read.StateText;
import org.partitionlab.planner.internal.solve.PlanRequest;
import org.partitionlab.planner.internal.solve.Planner;

/** What {@code plan} proposes and says for states that operators meet, and what {@code lint} says of such plans. */
class ProposalTest {
    private static final List<Integer> THREE = List.of(1, 2, 3);
    private static final List<Integer> FOUR = List.of(1, 2, 3, 4);

    private static Planner.Proposal balance(ClusterState state, List<Integer> brokers) {
        return Planner.plan(
                state, new PlanRequest(brokers, List.of(), OptionalInt.empty(), Map.of(), PlanRequest.Leaders.BALANCE));
    }

    private static Planner.Proposal keep(ClusterState state, List<Integer> brokers, int factor, String... topics) {
        return Planner.plan(
                state,
                new PlanRequest(brokers, List.of(topics), OptionalInt.of(factor), Map.of(), PlanRequest.Leaders.KEEP));
    }

    @Test
    void aNewBrokerLeadsItsShareOfEachTopic() {
        ClusterState state = state("leaders-by-topic.txt");

        Plan plan = balance(state, FOUR).plan();

        Layout after = plan.appliedTo(state.layout());
        assertThat(after.topics())
                .hasSize(3)
                .allSatisfy(topic ->
                        assertThat(after.only(topic).leadersByBroker().values()).containsOnly(3));
        assertThat(PlanSummary.of(plan, state)).contains("27 copies, 9 preferred leaders changed");
    }

    @Test
    void leadersThatARestartHasMovedAreElected() {
        ClusterState state = state("after-restart.txt");

        Plan plan = balance(state, THREE).plan();

        assertThat(plan.elections(state.layout())).extracting(Move::partition).containsExactly(1, 2, 4, 5);
        assertThat(PlanSummary.of(plan, state))
                .contains("6 -> 2", "0 partitions change", "4 partitions need a preferred election");
        assertThat(lint(state, plan.moves().toArray(Move[]::new)))
                .contains("4 partitions need")
                .doesNotContain("changes nothing");
        assertThat(keep(state, THREE, 3).warnings())
                .anyMatch(warning -> warning.contains("--leaders balance adds their preferred election"));
    }

    @Test
    void aPreferredLeaderThatIsOutOfSyncIsNamedAndNotElected() {
        ClusterState state = StateText.read(text("after-restart.txt").replace("Isr: 1,2,3", "Isr: 1,2"), "state");

        Planner.Proposal proposal = balance(state, THREE);

        assertThat(proposal.plan().moves()).extracting(Move::partition).containsExactly(1, 4);
        assertThat(proposal.warnings()).anyMatch(warning -> warning.endsWith("caught up, in meters-2, meters-5."));
    }

    @Test
    void theFiguresOfAPlanForOneTopicAreTheClustersOrSayWhoseTheyAre() {
        ClusterState state = state("skewed-state.json");

        Planner.Proposal proposal = keep(state, FOUR, 2, "one");

        assertThat(PlanSummary.of(proposal.plan(), state)).contains("20 -> 21");
        assertThat(proposal.warnings()).noneMatch(warning -> warning.contains("leading nothing"));
        assertThat(lint(state, proposal.plan().moves().toArray(Move[]::new)))
                .contains("even spread of the plan's topics");
    }

    @Test
    void aRaisedFactorGoesToTheEmptiestBroker() {
        List<Partition> partitions =
                new ArrayList<>(state("skewed-state.json").layout().partitions());
        partitions.add(Partition.of("single", 0, List.of(3)));

        assertThat(keep(ClusterState.of(partitions, List.of()), FOUR, 2, "single")
                        .plan()
                        .moves())
                .containsExactly(new Move("single", 0, List.of(3, 4)));
    }

    @Test
    void aSizeThatIsNotKnownIsNotCalledZero() {
        ClusterState state = live(state("leaders-by-topic.txt"), Map.of());

        assertThat(PlanSummary.of(balance(state, FOUR).plan(), state)).contains("27 copies (size unknown)");
    }

    @Test
    void eachTopicWhoseFactorFallsIsNamedFirst() {
        ClusterState state = state("mixed-factor-state.json");
        String falls = "The replication factor of critical FALLS from 4 to 3, for critical-0.";

        Planner.Proposal proposal = keep(state, FOUR, 3);

        assertThat(proposal.warnings()).startsWith(falls).noneMatch(warning -> warning.contains("logs FALLS"));
        assertThat(lint(state, proposal.plan().moves().toArray(Move[]::new))).startsWith("warning  " + falls);
    }

    @Test
    void racksThatAreSharedOrUnknownAreNamed() {
        ClusterState state = state("rack-state.json");
        Map<Integer, String> racks = Map.of(2, "a", 3, "a", 4, "b", 5, "b", 6, "c", 7, "c");
        List<Integer> brokers = List.of(2, 3, 4, 5);

        assertThat(Planner.plan(
                                state,
                                new PlanRequest(
                                        brokers, List.of(), OptionalInt.empty(), racks, PlanRequest.Leaders.KEEP))
                        .warnings())
                .contains("--brokers covers only 2 racks, so two replicas share a rack in pay-0, pay-1, pay-2.")
                .anyMatch(warning -> warning.contains("--allow-rack-clashes"));
        assertThat(keep(state, brokers, 3).warnings())
                .anyMatch(warning -> warning.startsWith("The state shows no racks"));
        assertThat(lint(state, new Move("pay", 0, List.of(2, 3, 4)))).contains("racks (add them with --racks)");
        assertThat(lint(state.withRacks(Map.of(2, "a", 4, "b")), new Move("pay", 0, List.of(2, 3, 4))))
                .contains("not checked for rack clashes: 3.");
    }

    @ParameterizedTest
    @CsvSource({
        "1 3, 1 2, true",
        "1 2, 3 4, true",
        "1 2, 2 1, false",
        "1 2, 1 2 3, false",
        "1 3, 1 3 4, false",
        "1 2 3, 1 2, true"
    })
    void applyObjectsOnlyToARackClashThatThePlanCausesAndCouldAvoid(String was, String target, boolean objects) {
        Function<String, List<Integer>> ids =
                text -> Stream.of(text.split(" ", -1)).map(Integer::valueOf).toList();
        ClusterState state = ClusterState.of(List.of(Partition.of("t", 0, ids.apply(was))), List.of());
        Plan plan = new Plan(List.of(new Move("t", 0, ids.apply(target))));

        assertThat(new RackRule(Map.of(1, "a", 2, "a", 3, "b", 4, "b"), state)
                        .objectionTo(plan, state.layout())
                        .isPresent())
                .isEqualTo(objects);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Configs: min.insync.replicas=2", ""})
    void aLowerFactorDropsTheLaggingReplicaAlsoWhenTheMinimumIsUnknown(String configs) {
        ClusterState state = StateText.read(
                text("lagging-follower.txt").replace("Configs: min.insync.replicas=2", configs), "state");

        assertThat(keep(state, THREE, 2).plan().moves())
                .hasSize(3)
                .noneMatch(move -> move.replicas().contains(3));
    }

    @Test
    void aPlanThatLeavesFewerInSyncThanTheMinimumIsAnError() {
        ClusterState state = state("lagging-follower.txt");

        assertThat(lint(state, new Move("orders", 0, List.of(1, 3))))
                .contains("error    orders-0", "leaves 1 in sync, below min.insync.replicas=2");
        assertThat(lint(state, new Move("orders", 0, List.of(1, 2)))).contains("0 errors");
        assertThat(lint(state, new Move("orders", 0, List.of(1, 3, 4)))).contains("0 errors");
    }

    @Test
    void copyingAPartitionWhoseFactorIsBelowTheMinimumIsSaidToStopWrites() {
        assertThat(lint(state("below-min-isr.txt"), new Move("ledger", 0, List.of(1, 2))))
                .contains("acks=all fail while it is being copied", "0 errors");
    }

    @Test
    void aBrokerThatIsNamedTwiceIsRefusedWhenRacksAreKnown() {
        ClusterState state = state("leaders-by-topic.txt").withRacks(Map.of(1, "a", 2, "b", 3, "c"));

        assertThatThrownBy(() -> balance(state, List.of(1, 2, 2, 3))).hasMessage("--brokers names broker 2 twice.");
    }
}
