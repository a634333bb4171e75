package org.partitionlab.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.quota.ClientQuotaEntity;
import org.assertj.core.util.introspection.FieldSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.partitionlab.cluster.internal.MetadataState;
import org.partitionlab.cluster.internal.compat.MetadataLog;
import org.partitionlab.layout.Partition;

class HistoryIT {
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

    @Test
    void aLogThatIsTrimmedWhileTheClusterRunsGoesOnFromTheSnapshot() throws IOException {
        try (LabCluster cluster = trimming().racks("a", "b").start()) {
            run(cluster, "kafka-topics.sh --create --topic old --replica-assignment 1 --config retention.ms=99999999");
            List<ClusterMoment> before = cluster.history();
            run(cluster, "kafka-topics.sh --delete --topic old");
            run(cluster, "kafka-topics.sh --create --topic orders --replica-assignment 2:1 --config segment.ms=999999");
            cluster.stopBroker(2);
            MetadataState replayed = lastOf(new MetadataLog(cluster.controllerSettings()));

            trimAllSoFar(cluster);

            assertThat(lastOf(new MetadataLog(cluster.controllerSettings())))
                    .as("the snapshot holds what the whole log gave")
                    .extracting(MetadataState::brokers, MetadataState::topics, MetadataState::settings)
                    .containsExactly(replayed.brokers(), replayed.topics(), replayed.settings());
            run(cluster, "kafka-topics.sh --create --topic later --replica-assignment 1");
            List<ClusterMoment> after = cluster.history();
            assertThat(after).startsWith(before.toArray(ClusterMoment[]::new));
            assertThat(before).noneMatch(ClusterMoment::followsGap);
            assertThat(after.subList(before.size(), after.size()))
                    .extracting(
                            ClusterMoment::followsGap,
                            moment -> moment.layout().topics().size())
                    .containsExactly(tuple(true, 1), tuple(false, 2));
            assertThat(after).extracting(ClusterMoment::time).isSorted();
            assertEndsInThePresent(cluster);
        }
    }

    @Test
    void theLastBrokerStopsOnADataDirectoryWhoseLogWasTrimmed(@TempDir Path folder) {
        try (LabCluster cluster = trimming().brokers(1).dataDirectory(folder).start()) {
            run(cluster, "kafka-topics.sh --create --topic orders --config retention.ms=99999999");
            trimAllSoFar(cluster);
        }

        try (LabCluster cluster =
                LabCluster.builder().brokers(1).dataDirectory(folder).start()) {
            cluster.stopBroker(1);

            ClusterMoment first = cluster.history().get(0);
            assertThat(first.followsGap()).isTrue();
            assertThat(first.settings()).containsEntry(ORDERS, Map.of("retention.ms", "99999999"));
            assertThat(cluster.layout().partition("orders", 0).leader()).isEqualTo(Partition.NO_LEADER);
        }
    }

    private static ClusterMoment now(LabCluster cluster) {
        List<ClusterMoment> history = cluster.history();
        return history.get(history.size() - 1);
    }

    @Test
    void itHoldsQuotasAclsAndCredentialsThatCameAndWent() {
        Security security = Security.NONE.withUser("alice", "her-password").withAcls();
        try (LabCluster cluster =
                LabCluster.builder().brokers(1).security(security).start()) {
            ClusterMoment before = now(cluster);
            String acl = " --allow-principal User:bob --operation Read --topic orders";
            run(cluster, "kafka-configs.sh --alter --client shop --add-config producer_byte_rate=9");
            run(cluster, "kafka-configs.sh --alter --user bob --add-config 'SCRAM-SHA-256=[password=his-password]'");
            run(cluster, "kafka-acls.sh --add" + acl);
            ClusterMoment during = now(cluster);
            run(cluster, "kafka-configs.sh --alter --client shop --delete-config producer_byte_rate");
            run(cluster, "kafka-configs.sh --alter --user bob --delete-config SCRAM-SHA-256");
            run(cluster, "kafka-acls.sh --remove --force" + acl);
            ClusterMoment after = now(cluster);

            assertThat(during.quotas())
                    .isEqualTo(Map.of(
                            new ClientQuotaEntity(Map.of("client-id", "shop")), Map.of("producer_byte_rate", 9.0)));
            assertThat(during.acls()).singleElement().asString().contains("User:bob", "orders", "READ");
            assertThat(during.credentials()).containsKey("SCRAM-SHA-256:bob");
            assertThat(after.features()).containsKey("metadata.version");
            assertThat(List.of(after.quotas(), after.acls(), after.credentials()))
                    .isEqualTo(List.of(before.quotas(), before.acls(), before.credentials()));
        }
    }

    @Test
    void onlyALeaderThatWasNotInSyncCountsAsUnclean() {
        try (LabCluster cluster = LabCluster.builder()
                .setting("broker.session.timeout.ms", "1500")
                .start()) {
            run(cluster, "kafka-topics.sh --create --topic orders --replica-assignment 1:2,2:1");
            cluster.stopBroker(2);
            cluster.crashBroker(1);
            cluster.startBroker(2);
            run(cluster, "kafka-leader-election.sh --election-type unclean --topic orders --partition 0");
            cluster.startBroker(1);
            cluster.awaitInSync();

            assertThat(cluster.layout().partition("orders", 1).leader()).isEqualTo(1);
            assertThat(cluster.history().stream().flatMap(moment -> moment.electedUncleanly().stream()))
                    .containsExactly(new TopicPartition("orders", 0));
        }
    }

    private static LabCluster.Builder trimming() {
        return LabCluster.builder()
                .controllerSetting("metadata.log.segment.ms", "1")
                .controllerSetting("metadata.log.max.record.bytes.between.snapshots", "1")
                .controllerSetting("metadata.max.idle.interval.ms", "100")
                .controllerSetting("metadata.max.retention.ms", "1");
    }

    /** Kafka runs its cleaner once a minute, and has no setting for that. So this calls it. */
    private static void trimAllSoFar(LabCluster cluster) {
        Path log = Path.of(cluster.controllerSettings().get("log.dirs"), "__cluster_metadata-0");
        List<File> segments = List.of(log.toFile().listFiles((folder, name) -> name.endsWith(".log")));
        Object raftLog = FieldSupport.EXTRACTION.fieldValue(
                "run.process.server.sharedServer.raftManager.client.log",
                Object.class,
                cluster.open().quorum().member(1000));
        await().until(() -> {
            raftLog.getClass().getMethod("maybeClean").invoke(raftLog);
            return segments.stream().noneMatch(File::exists);
        });
    }

    private static MetadataState lastOf(MetadataLog log) throws IOException {
        List<MetadataState> states = new ArrayList<>();
        log.readTo(Long.MAX_VALUE, states::add, (time, leader) -> {});
        return states.get(states.size() - 1);
    }
}
