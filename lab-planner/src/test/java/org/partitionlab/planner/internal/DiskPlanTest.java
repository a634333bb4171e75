package org.partitionlab.planner.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.partitionlab.planner.internal.Sized.capacity;
import static org.partitionlab.planner.internal.Sized.partitions;
import static org.partitionlab.planner.internal.Sized.request;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Disk;
import org.partitionlab.planner.internal.model.DiskWish;
import org.partitionlab.planner.internal.model.FillLimit;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.planner.internal.model.PlanSummary;
import org.partitionlab.planner.internal.model.Storage;
import org.partitionlab.planner.internal.model.Usage;
import org.partitionlab.planner.internal.model.Workload;
import org.partitionlab.planner.internal.page.PlanPage;
import org.partitionlab.planner.internal.read.PlanText;
import org.partitionlab.planner.internal.solve.PlanRequest;
import org.partitionlab.planner.internal.solve.Planner;

/** {@code --disks} and {@code --drain-disk}. */
class DiskPlanTest {
    private static final PlanRequest.Goal KEEP = new PlanRequest.Goal.KeepLists();
    private static final PlanRequest.Disks EVEN = new PlanRequest.Disks(true, List.of());

    private static PlanRequest drain(String disk) {
        return request(
                List.of(), Map.of(), KEEP, new PlanRequest.Disks(false, List.of(Disk.Id.parse(disk, "--drain-disk"))));
    }

    @Test
    void brokersAndDisksAreEvenedOutInOnePlanWithNoReplicaCopiedTwice() {
        MadeUpCluster cluster = MadeUpCluster.of(MadeUpCluster.ADD_THREE, 2);
        Map<Partition, Long> sizes = new LinkedHashMap<>();
        cluster.state()
                .layout()
                .partitions()
                .forEach(any -> sizes.put(
                        any, cluster.state().storage().size(Move.idOf(any)).orElseThrow()));
        ClusterState state =
                Sized.state(sizes, 9, 3, FillLimit.DEFAULT, (any, broker) -> (any.number() + broker) % 4 % 3);
        PlanRequest request = request(cluster.brokers(), cluster.racks(), Sized.BYTES, EVEN);

        Plan plan = Planner.plan(state, request).plan();

        ClusterState after = Sized.after(state, plan);
        Usage usage = Usage.of(after);
        assertThat(ByteScore.of(cluster, plan).inBand()).isTrue();
        assertThat(usage.disks())
                .hasSize(27)
                .allSatisfy(disk -> assertThat(3.0 * usage.on(disk) / usage.onBroker(disk.broker()))
                        .isBetween(0.95, 1.05));
        Workload work = Workload.of(plan, state);
        assertThat(work.betweenDisks()).isNotEmpty().allSatisfy(step -> {
            assertThat(state.partition(step.move()).replicas()).contains(step.sender());
            assertThat(step.move().replicas()).contains(step.sender());
        });
        assertThat(plan.disks()).hasSize(work.betweenDisks().size() + (int) PlanSummary.copies(plan, state.layout()));
        assertThat(Planner.plan(after, request).plan().moves()).isEmpty();
        assertThat(Usage.of(Sized.after(after, plan.rollback(state.layout()).adding(plan.disksBefore(state)))))
                .satisfies(back -> assertThat(back.disks())
                        .allMatch(disk -> back.on(disk) == Usage.of(state).on(disk)));
    }

    @Test
    void aDrainMovesOnlyThatDisksReplicasAndNoList() {
        ClusterState state = Sized.state(
                partitions("a 1:2 30", "b 2:1 20", "c 1:2 10", "d 1 40"),
                2,
                3,
                FillLimit.DEFAULT,
                (any, broker) -> any.topic().equals("d") ? 1 : 0);

        Planner.Proposal proposal = Planner.plan(state, drain("1:/d0/"));

        assertThat(proposal.plan().changesTo(state.layout()).moves()).isEmpty();
        assertThat(proposal.plan().disks())
                .containsExactly(
                        new DiskWish("a", 0, 1, "/d2"), new DiskWish("b", 0, 1, "/d2"), new DiskWish("c", 0, 1, "/d1"));
        assertThat(proposal.plan().json()).contains("\"replicas\":[2,1],\"log_dirs\":[\"any\",\"/d2\"]");
        assertThat(proposal.results()).singleElement().asString().contains("/d0 on broker 1 ends empty");
    }

    @Test
    void aDrainDoesNotWaitForAnotherBrokerThatIsDown() {
        ClusterState up = Sized.state(partitions("a 1:2 30"), 2, 2, FillLimit.DEFAULT);
        ClusterState state = up.withLayout(
                new Layout(List.of(new Broker(1, null, true)), up.layout().partitions()));

        assertThat(Planner.plan(state, drain("1:/d0")).warnings()).noneMatch(any -> any.contains("not running"));
    }

    @Test
    void aDrainThatLeavesAnUnplannedTopicSaysSo() {
        ClusterState state = Sized.state(partitions("a 1 30", "b 1 20"), 1, 2, FillLimit.DEFAULT);

        Planner.Proposal proposal = Planner.plan(state, drain("1:/d0").withTopics(List.of("a")));

        assertThat(proposal.results()).isEmpty();
        assertThat(proposal.warnings()).anyMatch(any -> any.contains("does NOT empty") && any.contains("b-0"));
    }

    @Test
    void whatTheOtherDisksCannotTakeGoesToOtherBrokersInAPlanByBytes() {
        String[] lines = Collections.nCopies(8, List.of("t 2:1 10", "t 3:1 10", "t 2:3 10")).stream()
                .flatMap(List::stream)
                .toArray(String[]::new);
        ClusterState state =
                Sized.state(partitions(lines), 3, 2, capacity("150M"), (any, broker) -> any.number() / 3 % 2);
        PlanRequest alone = drain("1:/d0");

        assertThatThrownBy(() -> Planner.plan(state, alone))
                .hasMessageContaining("/d1 on broker 1 would end 106.7% full");
        Usage after = Usage.of(Sized.after(
                state,
                Planner.plan(state, request(List.of(), Map.of(), Sized.BYTES, alone.disks()))
                        .plan()));
        assertThat(after.on(new Disk.Id(1, "/d0"))).isZero();
        assertThat(after.on(new Disk.Id(1, "/d1"))).isEqualTo(100_000_000);
    }

    @ParameterizedTest
    @CsvSource({
        "1:/d7, 2, 'whose log directories are: /d0, /d1'",
        "9:/d0, 2, whose disks are not known",
        "1:/d0, 1, has no other disk",
        "/d0, 2, 'a colon'"
    })
    void aDiskThatCannotBeDrainedIsRefused(String disk, int disks, String reason) {
        ClusterState state = Sized.state(partitions("a 1 30"), 1, disks, FillLimit.DEFAULT);

        assertThatThrownBy(() -> Planner.plan(state, drain(disk))).hasMessageContaining(reason);
    }

    @Test
    void aPlanNamesTheDiskWhereKafkasChoiceCouldOverfillOne() {
        ClusterState state = Sized.state(partitions("big 2 80", "t 1 30"), 2, 2, capacity("100M"));

        Plan plan = Planner.plan(state, request(List.of(), Map.of(), new PlanRequest.Goal.Replace(Map.of(1, 2))))
                .plan();

        assertThat(plan.disks()).containsExactly(new DiskWish("t", 0, 2, "/d1"));
    }

    @Test
    void aPathStaysTextInThePlanAndOnThePage() {
        String path = "/data/\"<script>alert(1)</script>\\ä";
        TopicPartition id = new TopicPartition("a", 0);
        ClusterState state = ClusterState.of(List.of(Partition.of("a", 0, List.of(1))), List.of())
                .withStorage(new Storage(
                        List.of(
                                new Disk(new Disk.Id(1, "/old"), true, false, Map.of(id, 600_000_000L), Map.of(), null),
                                new Disk(new Disk.Id(1, path), true, false, Map.of(), Map.of(), null)),
                        capacity("1G")));

        Planner.Proposal proposal = Planner.plan(state, drain("1:/old"));

        assertThat(PlanText.read(proposal.plan().json(), "plan").plan().disks())
                .containsExactly(new DiskWish("a", 0, 1, path));
        assertThat(PlanPage.of(state, proposal, "<b>", 10_000_000))
                .doesNotContain("<script", "<b>", "http")
                .contains(
                        "&lt;script&gt;",
                        "Bytes by disk",
                        "→ 600.0 MB, 60.0% full",
                        "class=\"band\"",
                        "class=\"capacity\"",
                        "take about 60 s",
                        "--throttle 10M --capacity 1G");
    }
}
