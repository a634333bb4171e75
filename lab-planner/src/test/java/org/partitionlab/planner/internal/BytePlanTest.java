package org.partitionlab.planner.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.partitionlab.planner.internal.Sized.BYTES;
import static org.partitionlab.planner.internal.Sized.COUNTS;
import static org.partitionlab.planner.internal.Sized.capacity;
import static org.partitionlab.planner.internal.Sized.partitions;
import static org.partitionlab.planner.internal.Sized.request;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.Band;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.FillLimit;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.planner.internal.model.Storage;
import org.partitionlab.planner.internal.model.Usage;
import org.partitionlab.planner.internal.solve.PlanRequest;
import org.partitionlab.planner.internal.solve.Planner;
import org.partitionlab.support.internal.Phrases;

/** Plans that know the sizes, case by case. */
class BytePlanTest {
    private static final List<Integer> THREE = List.of(1, 2, 3);
    private static final PlanRequest LEADERS_MOVE = new PlanRequest(
            THREE,
            List.of(),
            OptionalInt.empty(),
            Map.of(),
            PlanRequest.Leaders.BALANCE,
            BYTES,
            PlanRequest.Disks.LEFT_ALONE,
            0.05);

    static List<MadeUpCluster.Shape> shapes() {
        return MadeUpCluster.SHAPES;
    }

    private static Planner.Proposal plan(ClusterState state, List<Integer> brokers, PlanRequest.Goal goal) {
        return Planner.plan(state, request(brokers, Map.of(), goal));
    }

    private static ClusterState three(FillLimit limit, String... partitions) {
        return Sized.state(partitions(partitions), 3, 1, limit);
    }

    private static String[] times(int count, String... partitions) {
        return Collections.nCopies(count, partitions).stream()
                .flatMap(Stream::of)
                .toArray(String[]::new);
    }

    private static List<Long> megabytes(ClusterState state, Plan plan) {
        Usage after = Usage.of(Sized.after(state, plan));
        return state.storage().brokers().stream()
                .map(id -> after.onBroker(id) / 1_000_000)
                .toList();
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void eachShapeEndsInTheBandNearTheBoundAndASecondPlanMovesNothing(MadeUpCluster.Shape shape) {
        MadeUpCluster cluster = MadeUpCluster.of(shape, 1);

        Planner.Proposal proposal = Planner.plan(cluster.state(), request(cluster.brokers(), cluster.racks(), BYTES));

        ByteScore score = ByteScore.of(cluster, proposal.plan());
        assertThat(score.inBand()).isTrue();
        assertThat(score.overBound()).isBetween(1.0, 1.10);
        assertThat(score.topicSpread()).isLessThanOrEqualTo(2);
        assertThat(score.countsApart()).isLessThanOrEqualTo(0.1 + 1e-9);
        assertThat(score.leadersMoved()).isZero();
        assertThat(String.join(" ", proposal.results()))
                .contains(
                        "It copies " + Phrases.bytes(score.copied()), "lower bound of " + Phrases.bytes(score.bound()))
                .doesNotContain("optimal");
        assertThat(proposal.results().get(1).contains("No copy can leave its rack"))
                .isEqualTo(shape.racks() == shape.factor());
        assertThat(Planner.plan(
                                Sized.after(cluster.state(), proposal.plan()),
                                request(cluster.brokers(), cluster.racks(), BYTES))
                        .plan()
                        .moves())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"7, true", "8, false"})
    void aClusterWithinOneAndAHalfTimesTheToleranceIsLeftAlone(int off, boolean alone) {
        // Broker 3 is 4.5% below the mean with 7, and 5.1% with 8.
        List<String> lines = new ArrayList<>(List.of("big 1:2 " + 2 * off));
        IntStream.range(0, 100)
                .forEach(topic ->
                        Stream.of(" 1:2 1", " 2:3 1", " 3:1 1").forEach(rest -> lines.add("t" + topic + rest)));
        ClusterState state = three(FillLimit.DEFAULT, lines.toArray(String[]::new));
        Band<Integer> band = Band.ofBrokers(state.storage(), THREE, Usage.of(state), 0.03);
        PlanRequest request = new PlanRequest(
                THREE,
                List.of(),
                OptionalInt.empty(),
                Map.of(),
                PlanRequest.Leaders.KEEP,
                BYTES,
                PlanRequest.Disks.LEFT_ALONE,
                0.03);
        assertThat(band.outside(Usage.of(state)::onBroker)).isNotEmpty();

        Planner.Proposal proposal = Planner.plan(state, request);

        assertThat(proposal.plan().moves().isEmpty()).isEqualTo(alone);
        assertThat(proposal.results().get(0))
                .contains(alone ? "within 4.5%, which is 1.5 times the tolerance" : "all within 3%");
    }

    @Test
    void oneHugePartitionIsNamedAsTheReasonAndASecondPlanMovesNothing() {
        List<String> lines = new ArrayList<>(List.of(times(10, "t 1:2 10", "t 2:1 10")));
        lines.add("huge 1 900");
        ClusterState state = three(FillLimit.DEFAULT, lines.toArray(String[]::new));

        Planner.Proposal proposal = plan(state, THREE, BYTES);

        assertThat(proposal.warnings())
                .anyMatch(any -> any.contains(
                        "One partition is too large: huge-0 has 900.0 MB, and the band ends at 455.0 MB."));
        assertThat(proposal.results().get(0)).doesNotContain("within");
        assertThat(plan(Sized.after(state, proposal.plan()), THREE, BYTES)
                        .plan()
                        .moves())
                .isEmpty();
    }

    @Test
    void withOneReplicaOnlyMovingLeadersHelps() {
        ClusterState state = three(FillLimit.DEFAULT, times(6, "t 1 10", "t 2 10"));

        Planner.Proposal kept = plan(state, THREE, BYTES);

        assertThat(kept.plan().moves()).isEmpty();
        assertThat(kept.warnings())
                .anyMatch(any -> any.contains("The followers have too few bytes") && any.contains("--leaders balance"));
        assertThat(megabytes(state, Planner.plan(state, LEADERS_MOVE).plan())).containsExactly(40L, 40L, 40L);
    }

    @Test
    void racksOfDifferentSizesAreEachEvenedOutAndNamedAsTheReason() {
        ClusterState state = three(FillLimit.DEFAULT, times(20, "t 1:2 10"));
        Map<Integer, String> racks = Map.of(1, "a", 2, "b", 3, "b");

        Planner.Proposal proposal = Planner.plan(state, request(THREE, racks, BYTES));

        assertThat(megabytes(state, proposal.plan())).containsExactly(200L, 100L, 100L);
        assertThat(proposal.warnings()).anyMatch(any -> any.contains("The racks prevent it"));
    }

    @Test
    void whereCapacitiesDifferTheFillIsEvenedOut() {
        ClusterState state = Sized.state(
                partitions(times(25, "t 1:2 10", "t 2:3 10", "t 3:4 10", "t 4:1 10")), 4, 1, capacity("1G", "4=2G"));

        Planner.Proposal proposal = plan(state, List.of(1, 2, 3, 4), BYTES);

        Usage after = Usage.of(Sized.after(state, proposal.plan()));
        assertThat(after.disks())
                .allSatisfy(disk -> assertThat(after.fill(disk).orElseThrow()).isBetween(0.38, 0.42));
        assertThat(proposal.results().get(0)).contains("of the mean fill, and so are all within 5%");
        assertThat(proposal.warnings()).anyMatch(any -> any.contains("follow the capacities"));
    }

    @Test
    void aFillThatNeedsBothMoreReplicasAndLeadersThatMoveIsReachedByTheFirstPlan() {
        ClusterState state = three(capacity("1G", "3=2G"), times(8, "t 1 10", "t 2 10", "t 3 10"));

        assertThat(megabytes(state, Planner.plan(state, LEADERS_MOVE).plan())).containsExactly(60L, 60L, 120L);
    }

    @Test
    void aPlanByCountsMovesTheSmallerReplicasAndSaysThatTheBytesEndUneven() {
        ClusterState state =
                three(FillLimit.DEFAULT, "t 1:2 500", "t 2:1 3", "t 1:2 400", "t 2:1 2", "t 1:2 1", "t 1:2 5");

        Planner.Proposal proposal = plan(state, THREE, COUNTS);

        assertThat(proposal.plan().names()).containsExactly("t-1", "t-3", "t-4", "t-5");
        assertThat(proposal.warnings())
                .anyMatch(any -> any.startsWith("The bytes end uneven") && any.contains("--balance bytes"));
    }

    @Test
    void aPlanByCountsThatWouldOverfillADiskIsBent() {
        ClusterState state = three(capacity("1G", "3=100M"), times(3, "t 1:2 40", "t 2:1 40"));

        Planner.Proposal proposal = plan(state, THREE, COUNTS);

        assertThat(megabytes(state, proposal.plan())).containsExactly(200L, 200L, 80L);
        assertThat(proposal.warnings()).anyMatch(any -> any.contains("would pass --max-fill 90%"));
    }

    @Test
    void aDrainThatFitsNowhereIsRefused() {
        ClusterState state = three(capacity("100M"), "a 1 60", "b 2 60", "c 3 60");

        for (PlanRequest.Goal goal : List.of(COUNTS, BYTES, new PlanRequest.Goal.Repair())) {
            assertThatThrownBy(() -> plan(state, List.of(1, 2), goal))
                    .hasMessageContainingAll("No plan was found", "would end 120.0% full", "c-0");
        }
    }

    @Test
    void disksThatArePastTheLimitAreRelieved() {
        ClusterState state = three(capacity("100M"), times(12, "t 1:2 4", "t 2:1 4"));

        assertThat(megabytes(state, plan(state, THREE, BYTES).plan())).containsExactly(64L, 64L, 64L);
    }

    @Test
    void aPartitionWithNoSizeIsNamedAndNotGuessed() {
        ClusterState sized = three(FillLimit.DEFAULT, "t 1:2 10", "t 2:1 10");
        List<Partition> more = new ArrayList<>(sized.layout().partitions());
        more.add(Partition.of("young", 0, List.of(1, 2)));
        ClusterState state = sized.withLayout(new Layout(sized.layout().brokers(), more));

        assertThatThrownBy(() -> plan(state, THREE, BYTES))
                .hasMessageContainingAll("No size is known for young-0", "--exclude");
        assertThat(plan(state, THREE, COUNTS).warnings())
                .anyMatch(any -> any.startsWith("No size is known for young-0"));
        assertThatThrownBy(() -> plan(state.withStorage(Storage.NONE), THREE, BYTES))
                .hasMessageContaining("--sizes FILE");
    }

    @Test
    void lintCallsAnOverfilledDiskAnErrorAndShowsTheBytes() {
        ClusterState state = three(capacity("100M"), "a 1 60", "b 2 60");

        assertThat(Samples.lint(state, new Move("a", 0, List.of(2))))
                .contains(
                        "error    The disk /d0 on broker 2 would end 120.0% full",
                        "60.0 MB -> 120.0 MB", "The largest partitions: a-0 (60.0 MB)");
        assertThat(Samples.lint(state, new Move("a", 0, List.of(2)), new Move("b", 0, List.of(1))))
                .contains("120.0% full on the way");
        assertThat(Samples.lint(state, new Move("a", 0, List.of(2)), new Move("b", 0, List.of(3))))
                .contains("0 errors", "kafka-reassign-partitions.sh does not");
    }

    @Test
    void lintDoesNotCallAPlanByBytesSkewed() {
        MadeUpCluster cluster = MadeUpCluster.of(MadeUpCluster.ADD_ONE, 1);

        assertThat(Samples.lint(cluster.state(), cluster.plan(BYTES).moves().toArray(Move[]::new)))
                .doesNotContain("Skew", "Uneven");
    }
}
