package org.partitionlab.planner.internal.solve;

import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class PlanSizeTest {
    private static final PlanSize LARGE = new PlanSize(200_000, 4000, 33, 0);

    @Test
    void aHeapThatWasSeenToBeTooSmallIsRefusedWithTheWayToALargerOne() {
        assertThatThrownBy(() -> LARGE.requireFits(406L << 20)).hasMessageContainingAll("too many", "-Xmx", "--topic");
    }

    @Test
    void aHeapThatWasSeenToSufficeIsNotRefused() {
        assertThatNoException().isThrownBy(() -> LARGE.requireFits(483L << 20));
    }

    @Test
    void pastTheLimitNoHeapIsAdvised() {
        assertThatThrownBy(() -> new PlanSize(200_000, 4000, 300, 0).requireFits(Long.MAX_VALUE))
                .hasMessageContaining("--topic")
                .hasMessageNotContaining("-Xmx");
    }
}
