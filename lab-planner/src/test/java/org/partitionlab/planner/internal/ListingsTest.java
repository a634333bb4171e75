package org.partitionlab.planner.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.partitionlab.planner.internal.Samples.lint;
import static org.partitionlab.planner.internal.Samples.state;
import static org.partitionlab.planner.internal.Samples.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.partitionlab.layout.Partition;
import org.partitionlab.planner.internal.check.HealthReport;
import org.partitionlab.planner.internal.lint.Lint;
import org.partitionlab.planner.internal.model.ClusterState;
import org.partitionlab.planner.internal.model.Move;
import org.partitionlab.planner.internal.model.TopicFilter;
import org.partitionlab.planner.internal.read.PlanText;
import org.partitionlab.planner.internal.read.StateText;
import org.partitionlab.planner.internal.solve.PlanRequest;
import org.partitionlab.planner.internal.solve.Planner;
import org.partitionlab.support.internal.LabException;

/** Listings that are not a whole and healthy {@code --describe}. */
class ListingsTest {

    private static Planner.Proposal plan(ClusterState state) {
        return Planner.plan(
                state,
                new PlanRequest(List.of(1, 2, 3), List.of(), OptionalInt.empty(), Map.of(), PlanRequest.Leaders.KEEP));
    }

    @Test
    void anUnevenFactorIsNamedByShowPlanAndLint() {
        ClusterState state = state("uneven-factor.txt");
        String said = "visits-1 has 3 replicas where the topic's others have 2";

        assertThat(HealthReport.report(state, List.of(), false)).contains(said);
        assertThat(plan(state).warnings()).anyMatch(warning -> warning.contains(said));
        assertThat(lint(state, new Move("visits", 0, List.of(1, 3)))).contains(said);
        assertThat(lint(state, new Move("visits", 1, List.of(2, 3)))).doesNotContain(said);
    }

    @Test
    void kcatsTextAndJsonGiveTheSameState() {
        String json = """
            {"originating_broker":{"id":1,"name":"a"},"brokers":[{"id":1},{"id":2},{"id":3}],
             "topics":[{"topic":"tickets","partitions":[
              {"partition":0,"leader":1,"replicas":[{"id":1},{"id":2}],"isrs":[{"id":1},{"id":2}]},
              {"partition":1,"leader":2,"replicas":[{"id":2},{"id":1}],"isrs":[{"id":2}]},
              {"partition":2,"leader":1,"replicas":[{"id":1},{"id":2}],"isrs":[{"id":1},{"id":2}]}]}]}""";
        ClusterState state = state("kcat.txt");

        assertThat(Samples.health(state)).contains("Empty brokers: 3.", "Under-replicated: tickets-1.");
        assertThat(plan(state).plan().moves()).hasSize(2);
        assertThat(StateText.read(json, "kcat")).isEqualTo(state);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "host-1 | ",
                "kcat-1  | ",
                "[pod/kcat-7d/kcat] ",
                "2026-03-01T10:15:02.1Z ",
                "b1.invalid: ",
                "> ",
                "web_1  | "
            })
    void kcatsTextIsTheSameBehindAPrefix(String prefix) {
        assertThat(StateText.read(text("kcat.txt").replaceAll("(?m)^", prefix), "kcat"))
                .isEqualTo(state("kcat.txt"));
        assertThat(StateText.read(text("describe-2.4.txt").replaceAll("(?m)^", prefix), "describe"))
                .isEqualTo(state("describe-2.4.txt"));
    }

    @Test
    void kcatsBrokersAreReadOrNamedAsLeftOut() {
        assertThat(HealthReport.report(state("kcat-prefixed.txt"), List.of(), false))
                .contains("3 brokers", "Empty brokers: 2, 3.");
        assertThat(StateText.read(text("kcat-prefixed.txt").replace("3 brokers:", ""), "kcat")
                        .warnings())
                .anyMatch(warning -> warning.startsWith("Left out is kcat's list of brokers"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "PARTITION  LEADER  EPOCH  REPLICAS  LOG-START-OFFSET  HIGH-WATERMARK\n0  1  2  [1 2 3]  0  9\n",
                "NAME    PARTITIONS  REPLICAS\norders  3           1\n",
                "SUMMARY\n=======\nNAME        orders\nPARTITIONS  3\nREPLICAS    1\n",
                "BROKERS\n=======\nID    HOST        PORT\n0*    b0.invalid  9092\n"
            })
    void rpksOutputIsRefusedByName(String text) {
        assertThatThrownBy(() -> StateText.read(text, "state")).hasMessageContainingAll("output of rpk", "--describe");
    }

    @Test
    void kcatsListOfOneTopicIsNotTakenForTheCluster() {
        String text = text("kcat-prefixed.txt");

        assertThat(StateText.read(text.replace("all topics", "tickets"), "kcat").warnings())
                .anyMatch(warning -> warning.contains("asked for one topic"));
        assertThat(StateText.read(text, "kcat").warnings()).isEmpty();
    }

    @Test
    void kcatShowsABrokerThatIsDownAndAPartitionWithNoLeader() {
        String text = text("kcat.txt")
                .replace(
                        "leader 2, replicas: 2,1, isrs: 2",
                        "leader -1, replicas: 7, isrs: , Broker: Leader not available");

        assertThat(Samples.health(StateText.read(text, "kcat")))
                .contains("Offline, with no leader to copy from: tickets-1.", "Brokers that are down: 7.");
    }

    @Test
    void kcatsTextIsRefusedOrRightWhereverItIsCut() {
        String text = text("kcat.txt");
        for (int cut = 1; cut < text.length(); cut++) {
            for (String part : List.of(text.substring(0, cut), text.substring(cut))) {
                try {
                    assertThat(StateText.read(part, "kcat").layout().partitions())
                            .as(part)
                            .extracting(Partition::replicas)
                            .containsExactly(List.of(1, 2), List.of(2, 1), List.of(1, 2));
                } catch (LabException refused) {
                    assertThat(refused).hasMessageStartingWith("kcat");
                }
            }
        }
    }

    @Test
    void somePartitionsAreShownAndNotPlanned() {
        ClusterState shown = StateText.readEvenPartly(text("some-partitions.txt"), "list");

        assertThat(shown.warnings().get(0)).startsWith("The list is partial.");
        assertThat(Samples.health(shown))
                .contains("Under-replicated: refunds-1, refunds-4.")
                .noneMatch(finding -> finding.contains("kew"));
        assertThatThrownBy(() -> state("some-partitions.txt")).hasMessageContaining("lacks refunds-0");
    }

    @Test
    void anOutsiderInTheIsrIsTheClustersFaultUnlessItIsACutId() {
        assertThat(Samples.health(state("isr-outsider.txt")))
                .containsExactly("In the ISR without being a replica: broker 7 in invoices-1.");
        assertThatThrownBy(() -> StateText.read("Topic: a Partition: 0 Leader: 2 Replicas: 2,13 Isr: 2,1", "cut"))
                .hasMessageContaining("cut short");
    }

    @Test
    void anotherToolsOutputIsNamed() {
        assertThatThrownBy(() -> state("log-dirs.txt")).hasMessageContainingAll("kafka-log-dirs.sh", "--describe");
        assertThatThrownBy(() -> StateText.read("{\"topics\":[{\"topic\":\"a\"}],\"version\":1}", "t"))
                .hasMessageContaining("list of topics");
    }

    @Test
    void aPlanWithAFaultIsNotSaidToChangeNothing() {
        assertThat(Lint.of(
                                PlanText.read(text("short-replicas.json"), "plan"),
                                state("uneven-factor.txt"),
                                List.of(),
                                Map.of())
                        .text())
                .contains("log_dirs has 3 entries")
                .doesNotContain("changes nothing");
    }

    @Test
    void aLaggingReplicaThatWouldStallTheMoveIsNamed() {
        ClusterState state = StateText.read("Topic: a Partition: 0 Leader: 1 Replicas: 1,2,3 Isr: 1,3", "state");

        assertThat(lint(state, new Move("a", 0, List.of(1, 2))))
                .contains("on broker 2. The move stalls", "except on KRaft before 3.8");
        assertThat(lint(state, new Move("a", 0, List.of(2, 1, 4))))
                .contains("On Kafka 3.8 to 4.2, and with ZooKeeper, the move stalls", "Its election fails");
        assertThat(lint(state, new Move("a", 0, List.of(1, 3)))).doesNotContain("not in sync");
    }

    @Test
    void aSmallPlanIsLintedOnAClusterThatIsTooLargeToPlan() {
        List<Partition> partitions =
                new ArrayList<>(List.of(Partition.of("small", 0, List.of(1)), Partition.of("small", 1, List.of(1))));
        IntStream.range(0, 50_000)
                .forEach(number -> partitions.add(Partition.of("large", number, List.of(number % 1000))));

        assertThat(lint(ClusterState.of(partitions, List.of()), new Move("small", 1, List.of(2))))
                .contains("makes 1 copy", "1, 2: 1 copy");
    }

    @Test
    void excludeTakesARegularExpressionAndNoticesAShellsPattern() {
        List<String> topics = List.of("logs", "logs-eu", "orders");
        List<String> said = new ArrayList<>();

        assertThat(TopicFilter.without(topics, List.of("logs-.*", "order"), said::add))
                .containsExactly("logs", "orders");
        assertThat(said)
                .containsExactly("Excluded: logs-eu.", "warning: --exclude 'order' matches no topic's whole name.");
        assertThatThrownBy(() -> TopicFilter.without(topics, List.of("logs-*"), said::add))
                .hasMessageContaining("Write 'logs-.*'");
        assertThatThrownBy(() -> TopicFilter.without(topics, List.of("*-eu"), said::add))
                .hasMessageContaining("regular expression");
        assertThatThrownBy(() -> TopicFilter.without(topics, List.of(".*"), said::add))
                .hasMessageContaining("no topic");
    }
}
