package org.partitionlab.live.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Disk;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;

/** {@link LivePageIT} holds these rules to a real cluster. */
class FiguresTest {
    private static final TopicPartition P0 = new TopicPartition("orders", 0);
    private static final TopicPartition P1 = new TopicPartition("orders", 1);
    private static final TopicPartition HOME = new TopicPartition("__consumer_offsets", 0);
    private static final Map<TopicPartition, Long> STARTS = Map.of(P0, 10L, P1, 0L, HOME, 0L);
    private static final Map<TopicPartition, Long> ENDS = Map.of(P0, 100L, P1, 50L, HOME, 2L);
    private static final Layout HEALTHY = layout(led(P0, 1), led(P1, 2), led(HOME, 1));

    private static Partition led(TopicPartition id, int leader) {
        return new Partition(id.topic(), id.partition(), leader, List.of(1, 2), List.of(1, 2), List.of(), List.of());
    }

    private static Layout layout(Partition... partitions) {
        return new Layout(List.of(new Broker(1, null, true), new Broker(2, null, true)), List.of(partitions));
    }

    private static Readings billing(
            Map<TopicPartition, Long> ends, Map<TopicPartition, Long> commits, TopicPartition... assigned) {
        var group = new Readings.Group(
                "billing", 1, false, List.of(new Readings.Member("id", "app", List.of(assigned))), commits);
        return new Readings(STARTS, ends, List.of(), List.of(group), 1);
    }

    private static Figures.Lag lag(Readings read, Layout layout) {
        return Figures.of(read, layout).groups().get(0).lag();
    }

    private static Map<String, Long> progress(Disk... disks) {
        var moving = new Partition("orders", 0, 1, List.of(2, 1), List.of(1), List.of(2), List.of(1));
        return Figures.of(new Readings(STARTS, ENDS, List.of(disks), List.of(), 0), layout(moving))
                .progress();
    }

    private static Disk disk(int broker, long bytes, boolean arriving) {
        return new Disk(
                broker, arriving ? "/b" : "/a", false, true, List.of(new Disk.Replica("orders", 0, bytes, arriving)));
    }

    @Test
    void whatEveryBrokerAnsweredIsKnown() {
        Figures figures = Figures.of(billing(ENDS, Map.of(P0, 40L, P1, 50L)), HEALTHY);

        assertThat(figures.spans()).containsEntry("orders-0", 90L).containsEntry("orders-1", 50L);
        assertThat(figures.groups().get(0).lag()).isEqualTo(new Figures.Lag(60, List.of()));
        assertThat(figures.moreGroups()).isZero();
    }

    @Test
    void aPartitionThatWentOfflineAfterItWasReadIsUnknown() {
        Readings read = billing(ENDS, Map.of(P0, 40L, P1, 20L));
        Layout now = layout(led(P0, Partition.NO_LEADER), led(P1, 2), led(HOME, 1));

        assertThat(Figures.of(read, now).spans()).doesNotContainKey("orders-0");
        assertThat(lag(read, now)).isEqualTo(new Figures.Lag(30, List.of("orders-0")));
    }

    @Test
    void aLeaderThatDoesNotAnswerInAFailoverLeavesTheLagUnknown() {
        assertThat(lag(billing(Map.of(P1, 50L), Map.of(P0, 40L)), HEALTHY))
                .isEqualTo(new Figures.Lag(0, List.of("orders-0")));
    }

    @Test
    void aSpanNeedsBothOfItsEnds() {
        assertThat(Figures.of(new Readings(Map.of(), ENDS, List.of(), List.of(), 0), HEALTHY)
                        .spans())
                .isEmpty();
    }

    @Test
    void aCommitBeyondTheEndIsNoLagOfZero() {
        assertThat(lag(billing(ENDS, Map.of(P0, 101L)), HEALTHY).unknown()).containsExactly("orders-0");
    }

    @Test
    void aPartitionThatIsReadWithoutACommitIsUnknownUnlessItIsEmpty() {
        assertThat(lag(billing(Map.of(P0, 100L, P1, 0L), Map.of(), P0, P1), HEALTHY)
                        .unknown())
                .containsExactly("orders-0");
    }

    @Test
    void aGroupWhoseCommitsAreUnreadOrAbsentHasNoLag() {
        assertThat(lag(billing(ENDS, null, P0), HEALTHY)).isNull();
        assertThat(lag(billing(ENDS, Map.of()), HEALTHY)).isNull();
    }

    @Test
    void groupsThatAreLeftOutAreCountedOrSaidToBeUnknown() {
        Readings many = new Readings(STARTS, ENDS, List.of(), List.of(), 7);

        assertThat(Figures.of(many, HEALTHY).moreGroups()).isEqualTo(7);
        assertThat(Figures.of(many, layout(led(HOME, Partition.NO_LEADER))).moreGroups())
                .isNull();
        assertThat(Figures.of(Readings.NONE, HEALTHY).moreGroups()).isNull();
        assertThat(Figures.of(Readings.NONE, layout(led(P0, 1))).moreGroups()).isZero();
    }

    @Test
    void progressNeedsTheSizesOfBothReplicas() {
        assertThat(progress(disk(1, 3, true), disk(1, 200, false), disk(2, 50, false)))
                .isEqualTo(Map.of("orders-0>2", 25L, "orders-0>1:/b", 1L));
        assertThat(progress(disk(1, 200, false))).isEmpty();
        assertThat(progress(disk(2, 50, false))).isEmpty();
    }

    @Test
    void aCopyBetweenDisksHasItsProgress() {
        Figures figures = Figures.of(
                new Readings(STARTS, ENDS, List.of(disk(1, 200, false), disk(1, 20, true)), List.of(), 0), HEALTHY);

        assertThat(figures.progress()).isEqualTo(Map.of("orders-0>1:/b", 10L));
        assertThat(figures.disks()).isEqualTo(Map.of("1:/a", "200 B", "1:/b", "20 B"));
    }

    @Test
    void aPartitionThatNoMemberHasIsNamed() {
        assertThat(Figures.of(billing(ENDS, Map.of(), P0), HEALTHY)
                        .groups()
                        .get(0)
                        .unread())
                .containsExactly("orders-1");
    }
}
