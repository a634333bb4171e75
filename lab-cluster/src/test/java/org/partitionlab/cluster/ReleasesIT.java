package org.partitionlab.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.config.ConfigResource;
import org.junit.jupiter.api.Test;
import org.partitionlab.cluster.internal.release.KafkaRelease;
import org.partitionlab.layout.Partition;

/** Nodes on another release than the class path's. It runs on either end of the supported releases. */
class ReleasesIT {

    private static final String OLDEST = KafkaRelease.SUPPORTED.get(0);
    private static final String NEWEST = KafkaRelease.SUPPORTED.get(KafkaRelease.SUPPORTED.size() - 1);

    @Test
    void aRollingUpgradeLosesNoRecord() {
        // tag::roll[]
        try (LabCluster cluster =
                LabCluster.builder().controllers(3).kafkaVersion("3.9.2").start()) {
            cluster.terminal()
                    .run("kafka-topics.sh --create --topic orders --replica-assignment 1:2:3")
                    .orThrow();
            try (Traffic traffic = Traffic.start(cluster, "orders")) {
                for (int id : List.of(1000, 1001, 1002, 1, 2, 3)) {
                    cluster.node(id).restartOn("4.4.0");
                    cluster.awaitInSync();
                    traffic.awaitAcknowledged(20);
                }
                assertThat(traffic.stop().intact()).isTrue();
            }
            assertThat(cluster.node(1).kafkaVersion()).isEqualTo("4.4.0");
        }
        // end::roll[]
    }

    @Test
    @EmbeddedCluster(
            kafkaVersion = "3.9.2",
            brokers = 2,
            network = true,
            users = "shop=secret",
            acls = true,
            topics = "orders:1:2")
    void releasesAreMixedWithLoginsAndANetworkAndAFailedStartLeavesTheClusterUsable(LabCluster cluster, Admin admin)
            throws Exception {
        ClusterNode broker = cluster.node(2);
        // Kafka 4 demands at least 1 MB.
        broker.set("log.segment.bytes", "500000");

        assertThatThrownBy(() -> broker.restartOn(NEWEST))
                .hasMessageContainingAll("Could not start broker 2", "log.segment.bytes");
        assertThat(broker.isRunning()).isFalse();
        assertThat(broker.kafkaVersion()).isEqualTo(OLDEST);

        broker.unset("log.segment.bytes").restartOn(NEWEST);
        cluster.awaitInSync();

        for (Security.Mechanism mechanism : Security.Mechanism.values()) {
            try (Admin shop = Admin.create(cluster.clientSettings("shop", mechanism))) {
                // Each broker answers for itself, and so has accepted the login.
                assertThat(shop.listConsumerGroups().all().get()).isEmpty();
            }
        }
        assertThat(hasZooKeeperKeys(admin, 1)).isTrue();
        assertThat(hasZooKeeperKeys(admin, 2)).isFalse();
        cluster.network().isolate(2);
        NetworkIT.awaitThat(() -> cluster.layout().partition("orders", 0).isr().equals(List.of(1)));
    }

    private static boolean hasZooKeeperKeys(Admin admin, int broker) throws Exception {
        var resource = new ConfigResource(ConfigResource.Type.BROKER, Integer.toString(broker));
        return admin.describeConfigs(List.of(resource))
                        .all()
                        .get()
                        .get(resource)
                        .get("zookeeper.connect")
                != null;
    }

    /** With the oldest release on the class path, this reads records that it does not know. */
    @Test
    void theHistoryIsReadWhicheverReleaseWroteIt() {
        String other = LabCluster.kafkaVersion().equals(NEWEST) ? OLDEST : NEWEST;
        try (LabCluster cluster =
                LabCluster.builder().brokers(2).kafkaVersion(other).start()) {
            NetworkIT.create(cluster, "orders", "1:2");
            cluster.stopBroker(1);

            assertThat(cluster.history().stream()
                            .flatMap(moment -> moment.layout().find("orders", 0).stream())
                            .map(Partition::leader)
                            .distinct())
                    .containsExactly(1, 2);
            assertThat(History.lastOf(cluster.history()).partitions())
                    .isEqualTo(cluster.layout().partitions());
        }
    }

    @Test
    @EmbeddedCluster(brokers = 1)
    void whatCannotBeUsedIsNamedAndTheNodeIsUntouched(LabCluster cluster) {
        assertThatThrownBy(() -> cluster.node(1).restartOn("3.8.1")).hasMessageContaining("too old");
        assertThatThrownBy(() -> cluster.node(1).restartOn("latest")).hasMessageContaining("neither a version");
        assertThatThrownBy(() -> cluster.node(1).set("listeners", "")).hasMessageContaining("cannot be changed");
        assertThatThrownBy(() -> cluster.node(7)).hasMessageContaining("There is no node 7");
        assertThatThrownBy(() -> LabCluster.builder()
                        .network()
                        .security(Security.NONE.withTls().toControllers())
                        .start())
                .hasMessageContaining("needs plaintext between the nodes");
        assertThat(cluster.node(1).isRunning()).isTrue();
    }
}
