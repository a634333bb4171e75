package org.partitionlab.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@EmbeddedCluster
class TerminalTest {
    private final LabCluster cluster;
    private final Terminal terminal;

    TerminalTest(LabCluster cluster) {
        this.cluster = cluster;
        terminal = cluster.terminal();
    }

    private String output(String command) {
        return terminal.run(command).orThrow().stdout();
    }

    private void create(String topic, String assignment, String records) {
        output("kafka-topics.sh --create --topic " + topic + " --replica-assignment " + assignment);
        terminal.run("kafka-console-producer.sh --topic " + topic, records).orThrow();
    }

    @Test
    void aFailedToolKeepsItsOwnWordsAndStatus() {
        create("small", "1,2", "");

        CommandResult result = terminal.run(
                "$ bin/kafka-topics.sh --bootstrap-server localhost:9092 \\\n --alter --topic small --partitions 2");

        assertThat(result.exitStatus()).isOne();
        assertThat(result.output())
                .contains("Topic already has 2 partition(s).")
                .doesNotContain("Exit");
        assertThatThrownBy(result::orThrow).hasMessageContainingAll("status 1", "Topic already has");
    }

    @Test
    void nothingPrintedAfterTheFirstExitIsKept() {
        CommandResult result = terminal.run("kafka-topics.sh --create");

        assertThat(result.exitStatus()).isOne();
        assertThat(result.output()).contains("Missing required argument").doesNotContain("partitionlab");
    }

    @Test
    void recordsGoInAndComeOutThroughFiles() {
        create("letters", "1", "");
        output("cat > in.txt <<'EOF'\n가\nb\nEOF");
        output("kafka-console-producer --topic letters < in.txt");

        // Twice, because the consumer counts its records in a static field.
        for (int run = 0; run < 2; run++) {
            assertThat(output("kafka-console-consumer --topic letters --partition 0 --offset 0"
                            + " --max-messages 2 > out.txt"))
                    .isEmpty();
            assertThat(terminal.readFile("out.txt")).isEqualTo("가\nb\n");
        }
    }

    @Test
    void aConsumerWithNoEndIsStoppedWithAdvice() {
        create("quiet", "1", "");

        CommandResult result = terminal.withTimeLimit(Duration.ofSeconds(1))
                .run("kafka-console-consumer.sh --topic quiet --partition 0");

        assertThat(result.exitStatus()).isEqualTo(124);
        assertThat(result.stderr()).contains("was stopped after 1 s", "--max-messages");
    }

    @Test
    void reassignmentAndElectionReadTheirPlansFromTheWorkingFolder() {
        create("moving", "1", "a\n");
        terminal.writeFile(
                "plan.json",
                "{\"version\":1,\"partitions\":[{\"topic\":\"moving\",\"partition\":0,\"replicas\":[2,1]}]}");

        output("kafka-reassign-partitions.sh --execute --reassignment-json-file=plan.json");
        cluster.awaitReassignments();
        assertThat(cluster.layout().partition("moving", 0).leader()).isOne();

        output("kafka-leader-election.sh --election-type preferred --topic moving --partition 0");
        assertThat(cluster.layout().partition("moving", 0).leader()).isEqualTo(2);
    }

    @Test
    void theOtherToolsRunToo() {
        create("tour", "3", "a\nb\nc\n");
        Path segment = Path.of(cluster.brokerSettings(3).get("log.dirs"), "tour-0", "0".repeat(20) + ".log");
        terminal.writeFile(
                "cut.json", "{\"version\":1,\"partitions\":[{\"topic\":\"tour\",\"partition\":0,\"offset\":1}]}");

        assertThat(output("kafka-get-offsets.sh --topic tour")).isEqualTo("tour:0:3\n");
        assertThat(output("kafka-dump-log.sh --print-data-log --files '" + segment + "'"))
                .contains("payload: b");
        assertThat(output("kafka-log-dirs.sh --describe --topic-list tour")).contains("\"partition\":\"tour-0\"");
        assertThat(output("kafka-delete-records.sh --offset-json-file cut.json"))
                .contains("low_watermark: 1");
        assertThat(output("kafka-configs.sh --alter --topic tour --add-config retention.ms=86400000"))
                .contains("Completed");
        assertThat(output("kafka-configs.sh --describe --topic tour")).contains("retention.ms=86400000");
        assertThat(output("kafka-cluster.sh cluster-id")).startsWith("Cluster ID: ");
        assertThat(output("kafka-console-consumer.sh --topic tour --group readers --from-beginning --max-messages 2"))
                .isEqualTo("b\nc\n");
        assertThat(output("kafka-consumer-groups.sh --list")).contains("readers");
        assertThat(cluster.layout().partitions("__consumer_offsets"))
                .hasSize(50)
                .allSatisfy(partition -> assertThat(partition.replicas()).hasSize(3));
    }

    @Test
    void tuningDoesNotShowInATopicsDescription() {
        create("plain", "1", "");

        assertThat(output("kafka-topics.sh --describe --topic plain")
                        .lines()
                        .findFirst()
                        .orElseThrow())
                .containsPattern("Configs: (min.insync.replicas=1)?$");
    }

    @Test
    void aMisspeltToolGetsTheNearestName() {
        CommandResult result = terminal.run("kafka-topic.sh --list");

        assertThat(result.exitStatus()).isEqualTo(127);
        assertThat(result.stderr()).startsWith("lab: there is no tool kafka-topic.sh. Did you mean kafka-topics.sh?");
        assertThat(terminal.run("reassign").stderr()).contains("Did you mean kafka-reassign-partitions.sh?");
    }

    @Test
    void filesAreWrittenInTheWorkingFolderOnly() {
        assertThat(terminal.run("kafka-topics.sh --list > ../escaped").stderr()).contains("outside the working folder");
        assertThat(terminal.folder().resolveSibling("escaped")).doesNotExist();
        assertThat(terminal.run("kafka-reassign-partitions.sh --execute --reassignment-json-file absent.json")
                        .stderr())
                .startsWith("lab: there is no file absent.json.");
    }

    @Test
    void aBrokersLoggersCanBeListedThoughLog4jWasNotStarted() {
        assertThat(output("kafka-configs.sh --describe --entity-type broker-loggers --entity-name 1"))
                .contains("root=");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            kafka-cluster.sh --help            | cluster-id
            kafka-cluster.sh unregister --di 1 | error: unrecognized arguments: '--di'
            kafka-features.sh descripe         | choose
            kafka-metadata-quorum.sh descripe  | Did you mean
            """)
    void aToolWhoseParserWouldEndTheJvmOnlyEndsItself(String command, String words, LabCluster cluster) {
        CommandResult result = cluster.terminal().run(command);

        assertThat(result.succeeded()).isFalse();
        assertThat(result.output()).contains(words);
    }
}
