package org.partitionlab.shell.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.partitionlab.cluster.CommandResult;
import org.partitionlab.cluster.EmbeddedCluster;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.layout.Broker;

@EmbeddedCluster(brokers = 1)
class ShellTest {
    static CommandResult bash(LabCluster cluster, String script) throws Exception {
        ClusterControl control = () -> cluster;
        try (Shell shell = new Shell(null, () -> control, List.of(), Shell.Use.PERSON)) {
            return shell.run(script, List.of("bash"), false);
        }
    }

    @Test
    void aToolIsFoundInEveryWayThatTutorialsWriteIt(LabCluster cluster) throws Exception {
        CommandResult result = bash(cluster, """
                set -e
                bin/kafka-topics.sh --bootstrap-server localhost:9092 --create --topic found1
                ./kafka-topics.sh --create --topic found2
                "$KAFKA_HOME/bin/kafka-topics.sh" --create --topic found3
                for n in 4 5; do kafka-topics --create --topic "found$n"; done
                kafka-topics.sh --list | grep -c found
                """);

        assertThat(result.orThrow().stdout()).endsWith("\n5\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "kafka-topics.sh --bootstrap-server kafka.invalid:9092 --list",
                "kafka-console-consumer.sh --bootstrap-server=kafka.invalid:9092 --topic any",
                "kafka-topics.sh --list --command-config <(echo bootstrap.servers=kafka.invalid:9092)",
                "kafka-producer-perf-test.sh --topic any --num-records 1 --record-size 1 --throughput 1"
                        + " --producer-props bootstrap.servers=kafka.invalid:9092"
            })
    void anotherClusterIsRefused(String command, LabCluster cluster) throws Exception {
        CommandResult result = bash(cluster, command);

        assertThat(result.exitStatus()).isNotZero();
        assertThat(result.stderr()).startsWith("lab: ");
    }

    @Test
    void aConsumerCanBePipedIntoAProducer(LabCluster cluster) throws Exception {
        CommandResult result = bash(cluster, """
                set -e -o pipefail
                kafka-topics.sh --create --topic source
                kafka-topics.sh --create --topic copy
                printf '%s\\n' one 둘 | kafka-console-producer.sh --topic source
                kafka-console-consumer.sh --topic source --partition 0 --offset 0 --max-messages 2 |
                    sed 's/$/!/' | kafka-console-producer.sh --topic copy
                """);

        result.orThrow();
        assertThat(cluster.terminal()
                        .run("kafka-console-consumer.sh --topic copy --partition 0 --offset 0 --max-messages 2")
                        .stdout())
                .endsWith("one!\n둘!\n");
    }

    @Test
    void aNewBrokerTakesAFileAsAWindowsEditorSavesIt(LabCluster cluster) throws Exception {
        bash(
                        cluster,
                        "printf '\\357\\273\\277node.id = 7 \\r\\nbroker.rack=east\\r\\n' >7.properties;"
                                + " broker add 7.properties")
                .orThrow();

        assertThat(cluster.layout().brokers()).contains(new Broker(7, "east", true));
    }

    @Test
    void aSettingInAnOldCodePageIsRefused(LabCluster cluster) throws Exception {
        CommandResult result =
                bash(cluster, "printf '# f\\374r\\nbroker.rack=s\\374d\\n' >8.properties; broker add 8.properties");

        assertThat(result.stderr()).contains("broker.rack", "8.properties", "save the file as UTF-8");
    }

    @Test
    void tabOffersOptionsTopicsAndBrokers(LabCluster cluster) throws Exception {
        CommandResult result = bash(cluster, """
                offered() { "$LAB_SHELL/call" complete "$@"; echo; }
                kafka-topics.sh --create --topic tabbed >/dev/null
                offered bin/kafka-topics.sh bin/kafka-topics.sh --desc
                offered kafka-topics --topic tab
                offered layout layout tab
                offered broker broker cr
                offered broker crash 1
                """);

        assertThat(result.output()).isEqualTo("--describe\ntabbed\ntabbed\ncrash\n1\n");
    }

    @Test
    void aMistypedOptionGetsKafkasMessageAndTheNearestOption(LabCluster cluster) throws Exception {
        CommandResult result = bash(cluster, "kafka-reassign-partitions.sh --excute");

        assertThat(result.exitStatus()).isOne();
        assertThat(result.output())
                .contains("excute is not a recognized option", "Did you mean --execute?")
                .hasLineCount(2);
    }

    @Test
    void messagesThatMisleadAreExplained(LabCluster cluster) throws Exception {
        CommandResult result = bash(cluster, """
                kafka-topics.sh --create --topic quiet
                echo '{"version": 1, "topics": [{"topic": "quiet"}]}' >topics.json
                kafka-reassign-partitions.sh --generate --topics-to-move-json-file topics.json --broker-list 1 >all.json
                kafka-reassign-partitions.sh --execute --reassignment-json-file all.json
                echo '{"partitions": [{"topic": "quiet", "partition": 0, "replicas": [1],
                    "log_dirs": ["/no"]}]}' >dirs.json
                kafka-reassign-partitions.sh --execute --reassignment-json-file dirs.json
                kafka-console-consumer.sh --topic quiet --partition 0 --timeout-ms 1000
                kafka-get-offsets.sh
                """);

        assertThat(result.stderr())
                .contains(
                        "lab: That file has the text",
                        "lab: log_dirs has one entry",
                        "lab: That TimeoutException is no fault");
        assertThat(result.stdout()).contains("quiet:0:0");
    }

    @Test
    void aScriptEndsWithItsLastStatusAndTakesItsJobsAlong(LabCluster cluster) throws Exception {
        CommandResult result = bash(cluster, "tail -f /dev/null >/dev/null 2>&1 & echo $!; exit 7");

        assertThat(result.exitStatus()).isEqualTo(7);
        ProcessHandle.of(Long.parseLong(result.stdout().strip()))
                .ifPresent(job -> await().until(() -> job.info().command().isEmpty()));
    }
}
