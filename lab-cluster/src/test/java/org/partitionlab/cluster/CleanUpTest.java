package org.partitionlab.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.management.ObjectName;
import org.apache.kafka.clients.admin.NewPartitionReassignment;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CleanUpTest {
    @Test
    void aFixedPortIsHonouredOrRefusedAndAFailedStartLeavesNothing(@TempDir Path folder) {
        int port;
        try (LabCluster first = LabCluster.builder().brokers(1).start()) {
            port = Integer.parseInt(first.bootstrapServers().replaceFirst(".*:", ""));

            assertThatThrownBy(
                            LabCluster.builder().brokers(1).firstPort(port).dataDirectory(folder.resolve("new"))::start)
                    .hasMessageContaining("Port " + port + " on 127.0.0.1 is in use");
            assertThat(folder).isEmptyDirectory();
        }
        try (LabCluster second = LabCluster.builder().brokers(1).firstPort(port).start()) {
            assertThat(second.bootstrapServers()).isEqualTo("127.0.0.1:" + port);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"metric.reporters", "authorizer.class.name", "replica.selector.class", "kafka.metrics.reporters"
            })
    void aBrokerThatFailsWhileStartingTakesTheOthersDownWithIt(String key, @TempDir Path folder) {
        var builder =
                LabCluster.builder().brokerSetting(2, key, "no.such.Plugin").dataDirectory(folder);

        assertThatThrownBy(builder::start)
                .isInstanceOf(LabClusterException.class)
                .hasMessageContainingAll("broker 2", "no.such.Plugin");

        assertThat(folder).isEmptyDirectory();
        Waits.untilNone(
                "these threads still run",
                () -> Thread.getAllStackTraces().keySet().stream()
                        .map(Thread::getName)
                        .filter(name -> name.matches("(?i)(lab-st|data-plane|kafka-\\d+-).*"))
                        .toList());
    }

    @Test
    void closingWorksWithABrokerDownAndAMoveThatCannotEnd() throws Exception {
        LabCluster cluster = LabCluster.builder().start();
        cluster.terminal()
                .run("kafka-topics.sh --create --topic orders --replica-assignment 1")
                .orThrow();
        cluster.stopBroker(3);
        cluster.admin()
                .alterPartitionReassignments(
                        Map.of(new TopicPartition("orders", 0), Optional.of(new NewPartitionReassignment(List.of(3)))))
                .all()
                .get();
        assertThat(cluster.layout().partition("orders", 0).moving()).isTrue();

        cluster.close();
        cluster.close();

        assertThat(cluster.folder()).doesNotExist();
    }

    @Test
    void theJvmLivesWhenADiskFailsDuringShutdown() throws IOException {
        LabCluster cluster = LabCluster.builder().brokers(2).start();
        cluster.terminal()
                .run("kafka-topics.sh --create --topic orders --replica-assignment 2")
                .orThrow();
        ExtensionOutcomesTest.breakDisk(cluster, 2);

        try {
            cluster.close();
        } catch (LabClusterException noticedJustBefore) {
            assertThat(noticedJustBefore).hasMessageContaining("broker 2");
        }

        assertThat(cluster.folder()).doesNotExist();
    }

    @Test
    void noGaugeOfAPartitionOutlivesItsCluster() throws Exception {
        ObjectName gauges = new ObjectName("*:topic=short.lived,partition=0,*");
        try (LabCluster cluster = LabCluster.builder().brokers(1).start()) {
            cluster.terminal()
                    .run("kafka-topics.sh --create --topic short.lived")
                    .orThrow();
            assertThat(ManagementFactory.getPlatformMBeanServer().queryNames(gauges, null))
                    .isNotEmpty();
        }

        assertThat(ManagementFactory.getPlatformMBeanServer().queryNames(gauges, null))
                .isEmpty();
    }
}
