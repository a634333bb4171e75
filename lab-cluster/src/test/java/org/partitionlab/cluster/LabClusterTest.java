package org.partitionlab.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewPartitionReassignment;
import org.apache.kafka.clients.admin.NewPartitions;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.ConfigResource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Partition;

class LabClusterTest {
    private static Set<Integer> live(LabCluster cluster) {
        return cluster.layout().brokers().stream()
                .filter(Broker::live)
                .map(Broker::id)
                .collect(Collectors.toSet());
    }

    private static String setting(LabCluster cluster, int broker, String key) throws Exception {
        var resource = new ConfigResource(ConfigResource.Type.BROKER, Integer.toString(broker));
        return cluster.admin()
                .describeConfigs(List.of(resource))
                .all()
                .get()
                .get(resource)
                .get(key)
                .value();
    }

    @Test
    void closingLeavesNoFilesAndNoListeners() throws Exception {
        LabCluster cluster = LabCluster.builder().brokers(2).start();
        Path data = Path.of(cluster.brokerSettings(1).get("log.dirs"));
        int port = Integer.parseInt(cluster.bootstrapServers().replaceAll(".*:", ""));
        assertThat(live(cluster)).containsExactly(1, 2);
        assertThat(data).isDirectory();

        cluster.close();
        cluster.close();

        assertThat(data.getParent().getParent()).doesNotExist();
        try (ServerSocket again = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            assertThat(again.isBound()).isTrue();
        }
        assertThatThrownBy(cluster::layout).hasMessage("The cluster is closed.");
    }

    @Test
    void aStoppedBrokerHandsOverAndComesBackWithItsData() throws Exception {
        try (LabCluster cluster = LabCluster.builder().start()) {
            Terminal terminal = cluster.terminal();
            terminal.run("kafka-topics.sh --create --topic shared --replica-assignment 2:3")
                    .orThrow();
            terminal.run("kafka-topics.sh --create --topic alone --replica-assignment 2")
                    .orThrow();
            terminal.run("kafka-console-producer.sh --topic alone", "kept\n").orThrow();
            String addresses = cluster.bootstrapServers();

            cluster.stopBroker(2);

            assertThat(live(cluster)).containsExactly(1, 3);
            assertThat(cluster.layout().partition("shared", 0).isr()).containsExactly(3);
            assertThat(cluster.layout().partition("alone", 0).leader()).isEqualTo(Partition.NO_LEADER);
            assertThatThrownBy(() -> cluster.stopBroker(2)).hasMessage("Broker 2 is already stopped.");

            cluster.startBroker(2);

            assertThat(cluster.bootstrapServers()).isEqualTo(addresses);
            assertThat(terminal.run("kafka-console-consumer.sh --topic alone --partition 0 --offset 0 --max-messages 1")
                            .stdout())
                    .isEqualTo("kept\n");
            assertThatThrownBy(() -> cluster.startBroker(2)).hasMessage("Broker 2 is already running.");
            assertThatThrownBy(() -> cluster.stopBroker(9))
                    .hasMessage("There is no broker 9. The brokers are [1, 2, 3].");
        }
    }

    @Test
    void eachNodeGetsItsOwnSettings() throws Exception {
        try (LabCluster cluster = LabCluster.builder()
                .brokers(2)
                .setting("log.retention.hours", "5")
                .brokerSetting(2, "log.retention.hours", "6")
                .controllerSetting("num.partitions", "7")
                .start()) {
            assertThat(cluster.addBroker(Map.of("broker.rack", "east"))).isEqualTo(3);
            cluster.terminal().run("kafka-topics.sh --create --topic orders").orThrow();

            assertThat(setting(cluster, 1, "log.retention.hours")).isEqualTo("5");
            assertThat(setting(cluster, 2, "log.retention.hours")).isEqualTo("6");
            assertThat(setting(cluster, 3, "log.retention.hours")).isEqualTo("5");
            assertThat(cluster.layout().partitions("orders")).hasSize(7);
            assertThat(cluster.layout().brokers()).endsWith(new Broker(3, "east", true));
        }
    }

    @Test
    @EmbeddedCluster(brokers = 1)
    void aBrokerThatCannotJoinLeavesTheClusterAsItWas(LabCluster cluster) {
        String usedFolder = cluster.brokerSettings(1).get("log.dirs");

        assertThatThrownBy(() -> cluster.addBroker(Map.of("node.id", "1")))
                .hasMessage("node.id 1 is already in use by broker 1. Every node needs an id of its own; 2 is free.");
        assertThatThrownBy(() -> cluster.addBroker(Map.of("node.id", "1000"))).hasMessageContaining("the controller");
        assertThatThrownBy(() -> cluster.addBroker(Map.of("num.io.threads", "many")))
                .hasMessageContaining("num.io.threads");
        assertThatThrownBy(() -> cluster.addBroker(Map.of("log.dirs", usedFolder)))
                .hasMessageContaining("Could not start broker 2");

        assertThat(cluster.layout().brokers()).containsExactly(new Broker(1, null, true));
        assertThat(cluster.addBroker()).isEqualTo(2);
    }

    @Test
    @EmbeddedCluster
    void everyBrokerShowsAChangeAsSoonAsItIsMade(LabCluster cluster, Admin admin) throws Exception {
        admin.createTopics(List.of(new NewTopic("orders", 1, (short) 1))).all().get();
        for (int count = 2; count <= 30; count++) {
            admin.createPartitions(Map.of("orders", NewPartitions.increaseTo(count)))
                    .all()
                    .get();

            assertThat(cluster.layout().partitions("orders")).hasSize(count);
        }
    }

    @Test
    @EmbeddedCluster
    void aMoveThatIsNoLongerListedIsCompleteOnEveryBroker(LabCluster cluster, Admin admin) throws Exception {
        admin.createTopics(List.of(new NewTopic("orders", Map.of(0, List.of(1)))))
                .all()
                .get();
        for (int move = 1; move <= 20; move++) {
            List<Integer> target = List.of(move % 3 + 1);
            admin.alterPartitionReassignments(
                            Map.of(new TopicPartition("orders", 0), Optional.of(new NewPartitionReassignment(target))))
                    .all()
                    .get();

            // As fast as it goes, to meet the moment at which the move ends.
            Partition seen;
            do {
                seen = cluster.layout().partition("orders", 0);
            } while (seen.moving());

            assertThat(seen.replicas()).isEqualTo(target);
        }
    }

    @Test
    void badSettingsAreRefusedByName() {
        assertThatThrownBy(() -> LabCluster.builder().brokers(0)).hasMessageContaining("1 to 32 brokers, not 0");
        assertThatThrownBy(LabCluster.builder().setting("num.partitions", "x")::start)
                .isInstanceOf(LabClusterException.class)
                .hasMessageContaining("Invalid value x for configuration num.partitions");
        assertThatThrownBy(LabCluster.builder().brokerSetting(1, "listeners", "PLAINTEXT://:9092")::start)
                .hasMessageContaining("listeners=PLAINTEXT://:9092 cannot be used");
        assertThatThrownBy(LabCluster.builder().brokerSetting(4, "broker.rack", "a")::start)
                .hasMessage("There are settings for broker 4, but the brokers are 1 to 3.");
    }

    @ParameterizedTest
    @CsvSource({
        "listeners, PLAINTEXT://localhost:9092",
        "advertised.listeners, PLAINTEXT://localhost:9092",
        "port, 9092",
        "listener.security.protocol.map, EXTERNAL:SSL",
        "inter.broker.listener.name, INTERNAL"
    })
    void aSettingForListenersIsRefusedWithWhatToUseInstead(String key, String value) {
        assertThatThrownBy(LabCluster.builder().setting(key, value)::start)
                .hasMessageContainingAll(key + "=" + value, "firstPort(9092)", "security(")
                .hasMessageNotContaining("CONTROLLER");
    }

    @Test
    void aTurkishLocaleIsNamedAsTheCause() {
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr-TR"));
        try {
            assertThatThrownBy(LabCluster.builder()::start).hasMessageContainingAll("tr_TR", "-Duser.language=en");
        } finally {
            Locale.setDefault(usual);
        }
    }
}
