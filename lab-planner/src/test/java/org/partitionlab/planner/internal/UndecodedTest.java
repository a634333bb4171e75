package org.partitionlab.planner.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.partitionlab.planner.internal.read.PlanText;
import org.partitionlab.planner.internal.read.StateText;
import org.partitionlab.support.internal.UserText;

/** Plans and states that were saved as Latin-1. */
class UndecodedTest {

    private static final String ADVICE = "save the file as UTF-8";
    private static final String PLAN =
            "{\"version\":1,\"partitions\":[{\"topic\":\"bar\",\"partition\":0,\"replicas\":[1]}]}";
    private static final String DESCRIBED = "Topic: bar Partition: 0 Leader: 1 Replicas: 1 Isr: 1";
    private static final String LISTED =
            "topic \"bar\" with 1 partitions:\npartition 0, leader 1, replicas: 1, isrs: 1";

    private static String saved(String text) {
        return UserText.of(text.getBytes(ISO_8859_1), "file");
    }

    @ParameterizedTest
    @ValueSource(strings = {PLAN, DESCRIBED, LISTED})
    void suchAByteInAStatesTopicOrSpacingGetsTheAdviceAndInARemarkDoesNoHarm(String state) {
        for (String spoilt : List.of(state.replace("bar", "bär"), state.replaceAll(": ?", ":\u00A0"))) {
            assertThatThrownBy(() -> StateText.read(saved(spoilt), "file"), spoilt)
                    .hasMessageContaining(ADVICE);
        }
        assertThat(StateText.read(saved(state + "\n# für Montag"), "file").layout())
                .isEqualTo(StateText.read(state, "file").layout());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bar | bär | true
            [1] | [1],"log_dirs":["/größe"] | true
            "version" | "note":"für Montag","version" | false
            """)
    void suchAByteInAPlanIsAnErrorWhereItMatters(String part, String spoilt, boolean matters) {
        PlanText plan = PlanText.readAsKafkaWould(PLAN.replace(part, spoilt).getBytes(ISO_8859_1), "file");

        assertThat(plan.findings())
                .hasSize(matters ? 1 : 0)
                .allMatch(found -> found.fatal() && found.message().contains(ADVICE));
    }
}
