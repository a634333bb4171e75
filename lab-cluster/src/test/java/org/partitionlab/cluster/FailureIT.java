package org.partitionlab.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.partitionlab.layout.Broker;

class FailureIT {
    private static final String QUICK = "broker.session.timeout.ms=2000";

    private static void run(LabCluster cluster, String command) {
        cluster.terminal().run(command).orThrow();
    }

    // tag::crash[]
    @Test
    @EmbeddedCluster(
            racks = {"a", "b", "c"},
            settings = "min.insync.replicas=2")
    void aCrashLosesNoAcknowledgedRecord(LabCluster cluster) {
        cluster.terminal()
                .run("kafka-topics.sh --create --topic orders --replica-assignment 1:2:3")
                .orThrow();
        try (Traffic traffic = Traffic.start(cluster, "orders")) {
            traffic.awaitAcknowledged(20);

            cluster.crashBroker(1);

            traffic.awaitAcknowledged(20);
            assertThat(traffic.stop().lost()).isEmpty();
        }
    }
    // end::crash[]

    @Test
    @EmbeddedCluster(
            brokers = 2,
            racks = {"east", "west"},
            settings = QUICK)
    void aCrashIsUncleanAndAClientFromBeforeItWorksAfterTheRestart(LabCluster cluster) {
        run(cluster, "kafka-topics.sh --create --topic orders --replica-assignment 1");
        Path mark = Path.of(cluster.brokerSettings(1).get("log.dirs"), ".kafka_cleanshutdown");
        try (Traffic traffic = Traffic.start(cluster, "orders")) {
            traffic.awaitAcknowledged(5);

            cluster.crashBroker(1);
            assertThat(mark).doesNotExist();
            assertThat(cluster.layout().brokers())
                    .containsExactly(new Broker(1, "east", false), new Broker(2, "west", true));
            cluster.startBroker(1);

            traffic.awaitAcknowledged(5);
            assertThat(traffic.stop().intact()).isTrue();
        }
        cluster.stopBroker(1);
        assertThat(mark).exists();
    }

    @Test
    @EmbeddedCluster(brokers = 2, settings = QUICK)
    void trafficSaysSoWhenAnUncleanElectionLosesRecords(LabCluster cluster) {
        run(cluster, "kafka-topics.sh --create --topic orders --replica-assignment 1:2");
        cluster.stopBroker(2);
        Traffic traffic = Traffic.start(cluster, "orders", Map.of("acks", "1"));
        traffic.awaitAcknowledged(20);
        traffic.close();

        cluster.crashBroker(1);
        cluster.startBroker(2);
        TrafficReport offline = traffic.stop();
        assertThat(offline.lost()).isNotEmpty().isEqualTo(offline.unreadable());
        assertThat(offline.toString())
                .contains(offline.acknowledged() + " unknown (in a partition that is offline); of the rest, 0 lost");
        run(cluster, "kafka-leader-election.sh --election-type unclean --topic orders --partition 0");

        assertThat(cluster.layout().partition("orders", 0).leader()).isEqualTo(2);
        TrafficReport report = traffic.stop();
        assertThat(report.intact()).isFalse();
        assertThat(report.lost()).hasSizeGreaterThanOrEqualTo(20).hasSize(report.acknowledged());
        assertThat(report.unreadable()).isEmpty();
    }

    @Test
    @EmbeddedCluster(brokers = 1)
    void trafficSaysSoWhenRecordsAreDoubledOrOutOfOrder(LabCluster cluster) {
        run(cluster, "kafka-topics.sh --create --topic orders");
        Traffic traffic = Traffic.start(cluster, "orders");
        traffic.awaitAcknowledged(40);
        traffic.close();
        List<String> sent = cluster.terminal()
                .run("kafka-console-consumer.sh --topic orders --partition 0 --offset 0 --max-messages 40")
                .stdout()
                .lines()
                .toList();
        cluster.terminal()
                .writeFile(
                        "cut.json",
                        "{\"version\":1,\"partitions\":[{\"topic\":\"orders\",\"partition\":0,\"offset\":1}]}");
        cluster.terminal().writeFile("keys.properties", "parse.key=true");

        // The first record is taken from the start and put at the end, and the second is written again.
        run(cluster, "kafka-delete-records.sh --offset-json-file cut.json");
        run(
                cluster,
                "kafka-console-producer.sh --topic orders --reader-config keys.properties <<EOF\nkey-0\t" + sent.get(0)
                        + "\nkey-1\t" + sent.get(1) + "\nEOF");

        TrafficReport report = traffic.stop();
        assertThat(report.lost()).isEmpty();
        assertThat(report.outOfOrder()).containsExactly(sent.get(0));
        assertThat(report.doubled()).containsExactly(sent.get(1));
    }

    @Test
    @EmbeddedCluster(brokers = 2)
    void aRemovedBrokerIsGoneForGood(LabCluster cluster) {
        Path data = Path.of(cluster.brokerSettings(2).get("log.dirs"));

        cluster.removeBroker(2);

        assertThat(cluster.layout().brokers()).containsExactly(new Broker(1, null, true));
        assertThat(data).doesNotExist();
        assertThat(cluster.terminal()
                        .run("kafka-topics.sh --create --topic t --replica-assignment 1:2")
                        .output())
                .contains("no such broker is registered");
        assertThatThrownBy(() -> cluster.removeBroker(1)).hasMessageContaining("no other broker is running");
        assertThat(cluster.addBroker()).isEqualTo(3);
    }

    @Test
    @EmbeddedCluster(brokers = 1, settings = QUICK)
    void theAdminClientFindsAnAddedBrokerThatIsTheOnlyOneLeft(LabCluster cluster) {
        int added = cluster.addBroker();
        cluster.stopBroker(added);
        cluster.stopBroker(1);

        cluster.startBroker(added);

        assertThat(cluster.layout().brokers()).containsExactly(new Broker(1, null, false), new Broker(2, null, true));
    }
}
