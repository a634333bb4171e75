package org.partitionlab.planner.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.model.Spread;

class SkewTest {

    /** Thirteen uneven topics, of which a message names twelve. The totals are left out. */
    private static Spread.Skew withTheLastOn(List<Integer> brokers) {
        List<Partition> partitions = new ArrayList<>();
        for (char topic = 'a'; topic <= 'm'; topic++) {
            for (int number = 0; number < 4; number++) {
                partitions.add(
                        Partition.of("" + topic, number, List.of(topic == 'm' ? brokers.get(number) : 1 + topic % 3)));
            }
        }
        Spread.Skew skew =
                Spread.skew(new Layout(List.of(), partitions), List.of(1, 2, 3)).orElseThrow();
        return new Spread.Skew(new Spread.Range(0, 0), skew.topics());
    }

    @Test
    void twoSkewsThatReadTheSameAreStillToldApart() {
        Spread.Skew worse = withTheLastOn(List.of(1, 1, 1, 1));
        Spread.Skew better = withTheLastOn(List.of(1, 1, 2, 2));

        assertThat(worse).hasToString(better.toString()).isNotEqualTo(better);
    }
}
