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
}
