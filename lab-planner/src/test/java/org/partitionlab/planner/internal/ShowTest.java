package org.partitionlab.planner.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.partitionlab.planner.internal.Samples.live;
import static org.partitionlab.planner.internal.Samples.state;
import static org.partitionlab.planner.internal.Samples.text;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.check.HealthReport;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.read.StateText;

/** What {@code show} finds, and how much its verdict claims. */
class ShowTest {

    @Test
    void aFactorBelowTheMinimumIsNamedWithWhatEachReleaseDoes() {
        assertThat(HealthReport.report(state("below-min-isr.txt"), List.of(), false))
                .contains(
                        "factor is below min.insync.replicas",
                        "ledger (factor 1, minimum 2)",
                        "Before Kafka 3.7, all writes with acks=all fail",
                        "accepted with fewer copies")
                .doesNotContain("Nothing is wrong");
    }

    @Test
    void anIsrBelowTheMinimumIsNamedFirstWithTheWritesThatFail() {
        String text = text("lagging-follower.txt");

        assertThat(Samples.health(StateText.read(text.replace("Isr: 2,1", "Isr: 2"), "state"))
                        .get(0))
                .contains("writes with acks=all fail: orders-1 (1 in sync, minimum 2).");
        assertThat(HealthReport.report(StateText.read(text, "state"), List.of(), false))
                .doesNotContain("acks=all");
    }

    @Test
    void skewWithinATopicIsNamedThoughTheTotalsAreEven() {
        List<Partition> partitions = List.of(
                Partition.of("a", 0, List.of(1, 2)),
                Partition.of("a", 1, List.of(1, 2)),
                Partition.of("b", 0, List.of(2, 1)),
                Partition.of("b", 1, List.of(2, 1)));

        assertThat(Samples.health(ClusterState.of(partitions, List.of())))
                .containsExactly("Leader skew within topics: a (0 to 2), b (0 to 2).");
    }

    @Test
    void theVerdictNamesWhatTheStateDoesNotShow() {
        assertThat(HealthReport.report(state("plan-canonical.json"), List.of(), false))
                .contains(
                        "preferred leaders",
                        "Nothing is wrong in the part that can be seen.",
                        "leaders and in-sync replicas; min.insync.replicas and throttles of orders");
        assertThat(HealthReport.report(state("leaders-by-topic.txt"), List.of(), false))
                .contains("Nothing is wrong.", "--racks", "--brokers");
        assertThat(HealthReport.report(live(state("leaders-by-topic.txt"), Map.of()), List.of(), false))
                .endsWith("Nothing is wrong.\n");
    }

    @Test
    void theFiguresOfSomeTopicsSayWhoseTheyAreAndCallNoBusyBrokerEmpty() {
        assertThat(HealthReport.report(state("skewed-state.json"), List.of("one"), false))
                .contains("Left out of all figures and checks: 1 other topic.")
                .doesNotContain("Empty brokers");
    }

    @Test
    void aBrokerWithNoRackAmongOthersIsNamed() {
        assertThat(HealthReport.report(
                        state("leaders-by-topic.txt").withRacks(Map.of(1, "a", 2, "b")), List.of(), false))
                .contains("not checked for rack clashes: 3.");
    }

    @Test
    void aListThatASpreadsheetHasCutIntoQuotedCellsIsNotTakenForItsFirstBroker() {
        String row = "\"Topic: t Partition: 0 Leader: 1 Replicas: 1\",\"2 Isr: 1\",\"2\"";

        assertThatThrownBy(() -> StateText.read(row, "state")).hasMessageContaining("is not a list of numbers");
    }
}
