package org.partitionlab.course.internal.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.partitionlab.cluster.ClusterMoment;
import org.partitionlab.cluster.MadeUpHistory;

class AnswerStepsTest {

    private static OptionalInt fencedInTheLastTwoStates(MadeUpHistory history, Integer... stopped) {
        List<ClusterMoment> all = history.moments();
        return AnswerSteps.fencedByItself(all.subList(all.size() - 2, all.size()), Set.of(stopped));
    }

    @Test
    void aBrokerThatLosesTouchDuringTheAnswerOrJustBeforeItIsNotTheAnswersDoing() {
        assertThat(fencedInTheLastTwoStates(new MadeUpHistory().stop(2))).hasValue(2);
        assertThat(fencedInTheLastTwoStates(new MadeUpHistory().stop(2).unfence(2)))
                .hasValue(2);
    }

    @Test
    void oneThatTheAnswerStopsOrStartsIs() {
        assertThat(fencedInTheLastTwoStates(new MadeUpHistory().stop(2), 2)).isEmpty();
        assertThat(fencedInTheLastTwoStates(new MadeUpHistory().stop(2).start(2)))
                .isEmpty();
    }
}
