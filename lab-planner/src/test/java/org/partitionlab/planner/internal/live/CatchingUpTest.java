package org.partitionlab.planner.internal.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Move;

class CatchingUpTest {

    @Test
    void anOldReplicaThatCatchesUpIsHeadwayAfterTheNewOneIsWhole() {
        CatchingUp move = new CatchingUp();
        move.isHeadway(Map.of(1, 0L, 2, 900L, 4, 0L));

        assertThat(move.isHeadway(Map.of(1, 0L, 2, 800L, 4, 0L))).isTrue();
        assertThat(move.isHeadway(Map.of(1, 0L, 2, 850L, 4, 7L))).isFalse();
        assertThat(move.isHeadway(Map.of(1, 0L, 2, 800L, 4, 0L))).isFalse();
    }

    @Test
    void aStallNamesTheReplicaThatLagsAndBlamesNoDeadBroker() {
        Partition moving = new Partition("t", 0, 1, List.of(1, 2, 4, 3), List.of(1, 3, 4), List.of(4), List.of(3));

        assertThat(CatchingUp.stalled(
                        List.of(new Move("t", 0, List.of(1, 2, 4))),
                        ClusterState.of(List.of(moving), List.of()),
                        new Pace(OptionalLong.empty(), 20, Duration.ofSeconds(300))))
                .contains("Stalled: t-0", "A replica that stays is out of sync, on broker 2", "sets no throttle")
                .doesNotContain("down", "new replica");
    }
}
