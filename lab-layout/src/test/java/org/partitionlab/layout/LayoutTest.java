package org.partitionlab.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LayoutTest {
    private static final List<Broker> BROKERS =
            List.of(new Broker(1, null, true), new Broker(2, null, true), new Broker(3, null, true));

    private static Layout orders(List<List<Integer>> replicas) {
        return new Layout(
                BROKERS,
                IntStream.range(0, replicas.size())
                        .mapToObj(number -> Partition.of("orders", number, replicas.get(number)))
                        .toList());
    }

    @Test
    void countsListEmptyBrokersToo() {
        Layout layout = orders(List.of(List.of(1, 2), List.of(1, 2)));

        assertThat(layout.replicasByBroker()).isEqualTo(Map.of(1, 2, 2, 2, 3, 0));
        assertThat(layout.leadersByBroker()).isEqualTo(Map.of(1, 2, 2, 0, 3, 0));
    }

    @Test
    void aBrokerKnownOnlyByItsReplicasIsDown() {
        assertThat(orders(List.of(List.of(1, 7))).brokers()).endsWith(new Broker(7, null, false));
    }

    @Test
    void aPartitionListedTwiceIsRefused() {
        Partition partition = Partition.of("orders", 3, List.of(1));

        assertThatThrownBy(() -> new Layout(BROKERS, List.of(partition, partition)))
                .hasMessage("orders-3 is listed twice.");
    }

    @Test
    void reorderingAndNewPartitionsCopyNothing() {
        LayoutDiff diff = orders(List.of(List.of(1, 2))).diff(orders(List.of(List.of(2, 1), List.of(3, 1))));

        assertThat(diff.copies()).isZero();
        assertThat(diff.reassigned()).extracting(Partition::name).containsExactly("orders-0");
        assertThat(diff.leaderChanges()).extracting(Partition::leader).containsExactly(2);
    }

    @Test
    void theTargetOfAMoveLeavesOutWhatIsBeingRemoved() {
        var moving = new Partition("orders", 0, 1, List.of(3, 2, 1), List.of(1, 2), List.of(3), List.of(1));

        assertThat(moving.moving()).isTrue();
        assertThat(moving.target()).containsExactly(3, 2);
    }

    @Test
    void theGridMarksLeadersAndMoves() {
        LayoutDiff diff =
                orders(List.of(List.of(1, 2), List.of(2, 1))).diff(orders(List.of(List.of(1, 2), List.of(2, 3))));

        assertThat(diff.copies()).isOne();
        assertThat(diff.grid()).isEqualTo("""
                orders   broker 1   broker 2   broker 3
                before   p0* p1     p0 p1*     .
                after    p0* -p1    p0 p1*     +p1
                (* leader, + new here, - gone from here)
                """);
    }

    @Test
    void anOfflinePartitionIsNotTakenForOneThatLags() {
        var offline = new Partition("orders", 0, Partition.NO_LEADER, List.of(4), List.of(4), List.of(), List.of());

        assertThat(new Layout(List.of(), List.of(offline)).grid()).endsWith("p0!!\n(!! offline: it has no leader)\n");
    }

    @Test
    void theGridMarksBrokersThatAreDownAndReplicasThatLag() {
        var lagging = new Partition("orders", 0, 1, List.of(4, 1), List.of(1), List.of(), List.of());

        assertThat(new Layout(BROKERS.subList(0, 1), List.of(lagging)).grid()).isEqualTo("""
                orders   broker 1   broker 4 (down)
                         p0*        p0!
                (* leader, ! not in sync)
                """);
    }

    @Test
    void aLargeTopicIsShownAsCounts() {
        assertThat(orders(Collections.nCopies(50, List.of(1, 2))).grid()).isEqualTo("""
                orders   broker 1   broker 2   broker 3
                         holds 50   holds 50   holds 0
                         leads 50   leads 0    leads 0
                """);
    }

    @Test
    void theGridGroupsBrokersByRack() {
        List<Broker> brokers =
                List.of(new Broker(1, "west", true), new Broker(2, null, true), new Broker(3, "west", true));

        assertThat(new Layout(brokers, List.of(Partition.of("orders", 0, List.of(1, 3)))).grid())
                .isEqualTo("""
                         rack west   rack west   no rack
                orders   broker 1    broker 3    broker 2
                         p0*         p0          .
                (* leader)
                """);
    }

    private static Layout onDisks(List<Disk.Replica> first, List<Disk.Replica> second) {
        return new Layout(
                BROKERS.subList(0, 1),
                List.of(Partition.of("orders", 0, List.of(1))),
                Surroundings.NONE.withDisks(List.of(
                        new Disk(1, "/a/kafka", false, true, first), new Disk(1, "/b/kafka", false, true, second))));
    }

    @Test
    void theGridShowsAMoveBetweenDisks() {
        List<Disk.Replica> whole = List.of(new Disk.Replica("orders", 0, 2000, false));
        Layout copying = onDisks(whole, List.of(new Disk.Replica("orders", 0, 5, true)));

        assertThat(copying.diff(onDisks(List.of(), whole)).grid()).isEqualTo("""
                orders   broker 1      broker 1
                         a/kafka 0 B   b/kafka 2.0 kB
                before   p0*           >p0
                after    -p0           +p0*
                (* leader, + new here, - gone from here, > being copied here)
                """);
    }

    @Test
    void aReplicaWhoseDiskIsNotKnownIsStillDrawnAndLearningItIsNoMove() {
        Layout unknown = onDisks(List.of(), List.of());

        assertThat(unknown.grid()).containsPattern("disk unknown\n +\\. +\\. +p0\\*");
        assertThat(unknown.diff(onDisks(List.of(new Disk.Replica("orders", 0, 0, false)), List.of()))
                        .grid())
                .containsPattern("after +p0\\* +\\.");
    }

    @Test
    void anIsolatedLeaderIsPlainToSeeExceptAsBrokersTellIt() {
        Layout layout = new Layout(
                BROKERS.subList(0, 1),
                List.of(new Partition("orders", 0, 1, List.of(2, 1), List.of(1), List.of(), List.of())),
                new Surroundings(
                        List.of(),
                        List.of(
                                new Controller(1000, Controller.Role.ACTIVE),
                                new Controller(1001, Controller.Role.DOWN)),
                        true,
                        List.of(new Surroundings.NetworkFault("node 2 is isolated", List.of(2))),
                        List.of(new Surroundings.CutOff(2, List.of("orders-0", "other-0"))),
                        List.of()));

        assertThat(layout.grid()).isEqualTo("""
                orders   broker 1   broker 2 (cut off)
                         p0*        p0?
                (* leader, ? still acts as the leader)

                Controllers: 1000 (active), 1001 (down).
                Fault: node 2 is isolated.
                Broker 2 is running, but the controller takes it for down. It still acts as the leader of orders-0.
                """);
        assertThat(layout.asBrokersTellIt().grid())
                .endsWith("(down)\n         p0*        p0!\n(* leader, ! not in sync)\n");
    }
}
