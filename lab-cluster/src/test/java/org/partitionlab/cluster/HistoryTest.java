package org.partitionlab.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.apache.kafka.common.config.ConfigResource;
import org.junit.jupiter.api.Test;

class HistoryTest {
    private static final ConfigResource ORDERS = new ConfigResource(ConfigResource.Type.TOPIC, "orders");

    private static void run(LabCluster cluster, String command) {
        cluster.terminal().run(command).orThrow();
    }

    private static void assertEndsInThePresent(LabCluster cluster) {
        List<ClusterMoment> history = cluster.history();
        assertThat(history.get(history.size() - 1).layout()).isEqualTo(cluster.layout());
    }

    @Test
    void itHoldsEveryStateOfAMoveAndOfABroker() {
        try (LabCluster cluster = LabCluster.builder().racks("a", "b").start()) {
            run(cluster, "kafka-topics.sh --create --topic orders --replica-assignment 1");
            int created = cluster.history().size() - 1;
            cluster.terminal()
                    .writeFile(
                            "plan.json", "{\"partitions\":[{\"topic\":\"orders\",\"partition\":0,\"replicas\":[2]}]}");

            try (IsrHold hold = cluster.holdIsrChanges()) {
                run(
                        cluster,
                        "kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json --throttle 900000");
                await().during(Duration.ofMillis(500))
                        .until(() -> cluster.layout().partition("orders", 0).moving());
                assertEndsInThePresent(cluster);
            }
            cluster.awaitReassignments();
            run(cluster, "kafka-reassign-partitions.sh --verify --reassignment-json-file plan.json");

            List<ClusterMoment> move = cluster.history().stream().skip(created).toList();
            assertThat(move.stream()
                            .map(moment ->
                                    moment.layout().partition("orders", 0).replicas()
                                            + (moment.settings().containsKey(ORDERS) ? " throttled" : ""))
                            .distinct())
                    .containsExactly("[1]", "[1] throttled", "[2, 1] throttled", "[2] throttled", "[2]");
            assertThat(move).extracting(ClusterMoment::time).isSorted();

            run(cluster, "kafka-topics.sh --delete --topic orders");
            run(cluster, "kafka-topics.sh --create --topic orders --replica-assignment 1:2");
            cluster.stopBroker(1);
            assertEndsInThePresent(cluster);
            ClusterMoment last = cluster.history().get(cluster.history().size() - 1);
            assertThat(last.topicId("orders"))
                    .isPresent()
                    .isNotEqualTo(move.get(0).topicId("orders"));
            assertThat(last.brokerEpoch(1)).isPresent().isEqualTo(move.get(0).brokerEpoch(1));
        }
    }

    @Test
    void itIsReadAcrossSegmentsAndAnUnregisteredBrokerStops() {
        try (LabCluster cluster = LabCluster.builder()
                .brokers(2)
                .controllerSetting("metadata.log.segment.ms", "1")
                .start()) {
            for (int number = 0; number < 5; number++) {
                run(cluster, "kafka-topics.sh --create --topic topic-" + number);
                assertEndsInThePresent(cluster);
            }
            assertThat(Path.of(cluster.controllerSettings().get("log.dirs"), "__cluster_metadata-0")
                            .toFile()
                            .list((folder, name) -> name.endsWith(".log")))
                    .hasSizeGreaterThan(2);

            run(cluster, "kafka-cluster.sh unregister --id 2");
            cluster.stopBroker(2);

            assertThat(cluster.history().get(cluster.history().size() - 1).brokerEpoch(2))
                    .isEmpty();
            cluster.removeBroker(2);
            assertThat(cluster.brokerIds()).containsExactly(1);
        }
    }
}
