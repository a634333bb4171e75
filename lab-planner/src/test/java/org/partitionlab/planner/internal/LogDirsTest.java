package org.partitionlab.planner.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.partitionlab.planner.internal.Samples.live;
import static org.partitionlab.planner.internal.Samples.state;
import static org.partitionlab.planner.internal.Samples.text;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.partitionlab.planner.internal.check.LogDirCheck;
import org.partitionlab.planner.internal.lint.Lint;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Finding;
import org.partitionlab.planner.internal.model.Plan;
import org.partitionlab.planner.internal.read.PlanText;

/** Plans that name log directories. */
class LogDirsTest {
    private static final TopicPartition METERS = new TopicPartition("meters", 0);

    /** Broker 1 has two disks, 2 has one, 3 does not say, and 4 is new. */
    private static final ClusterState CLUSTER = live(
            state("after-restart.txt"),
            Map.of(
                    1, Map.of("/a", Set.of(METERS), "/b", Set.of()),
                    2, Map.of("/a", Set.of()),
                    4, Map.of("/a", Set.of(), "/b", Set.of())));

    private static PlanText plan(String replicas, String dirs) {
        return PlanText.read(
                "{\"partitions\":[{\"topic\":\"meters\",\"partition\":0,\"replicas\":[%s],\"log_dirs\":[%s]}]}"
                        .formatted(replicas, dirs),
                "plan");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Any", "ANY", "any ", "", "*", "data/kafka", "~/data", "/data/kafka/"})
    void aNameThatNoBrokerCanHaveIsAnError(String dir) {
        PlanText plan = PlanText.read(text("log-dir-typo.json").replace("Any", dir), "plan");

        assertThat(Lint.of(plan, state("after-restart.txt"), List.of(), Map.of())
                        .text())
                .contains("error    meters-0: log_dirs has \"" + dir + "\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"any", "/data/kafka", "D:\\\\kafka"})
    void anAbsolutePathIsNoFaultOfTheFile(String dir) {
        assertThat(plan("1", "\"" + dir + "\"").findings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "1, /a, false, false",
        "2, /a, false, false",
        "1, /b, false, false",
        "4, /b, false, false",
        "3, /a, true, false",
        "1, /c, true, true"
    })
    void applyRefusesWhatItCouldNotReadBackAndLintWhatKafkaRefuses(
            int broker, String dir, boolean apply, boolean lint) {
        Plan named = plan("9," + broker, "\"any\",\"" + dir + "\"").plan();

        assertThat(LogDirCheck.forApply(named, CLUSTER).stream().anyMatch(Finding::fatal))
                .isEqualTo(apply);
        assertThat(LogDirCheck.forLint(named, CLUSTER).stream().anyMatch(Finding::fatal))
                .isEqualTo(lint);
    }

    @Test
    void aMoveBetweenDisksIsNotSaidToChangeNothing() {
        PlanText plan = plan("1,2,3", "\"/b\",\"any\",\"any\"");

        assertThat(Lint.of(plan, CLUSTER, List.of(), Map.of()).text())
                .contains("1 replica moves to another disk of its broker (1.0 kB).")
                .doesNotContain("changes nothing");
        assertThat(Lint.of(plan, state("after-restart.txt"), List.of(), Map.of())
                        .text())
                .contains("only a running cluster or --sizes can check")
                .doesNotContain("changes nothing");
    }

    @Test
    void aMisspeltFieldIsNamedAsLeftOut() {
        assertThat(PlanText.read(text("log-dir-typo.json").replace("log_dirs", "log-dirs"), "plan")
                        .findings())
                .singleElement()
                .asString()
                .contains("Left out", "log-dirs");
    }
}
