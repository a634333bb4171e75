package org.partitionlab.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReleasedDataDirectoryTest {
    @Test
    void aReleasedRosterOpensWholeWithEachBrokersOwnSettings() throws IOException {
        BrokerRoster roster = BrokerRoster.in(Path.of("../config/released/formats/eb953b6"));

        assertThat(roster.clusterId()).isEqualTo("bzOm44HzS8K4ShmKAOLwSw");
        assertThat(roster.highestId()).isEqualTo(5);
        assertThat(roster.brokers())
                .containsOnlyKeys(1, 2, 3, 4, 5)
                .containsEntry(5, Map.of("node.id", "5", "log.retention.hours", "72"));
    }

    @Test
    void aReleasedDirectoryComesBackWithItsIdAndItsBrokers(@TempDir Path folder) throws Exception {
        Files.copy(
                Path.of("../config/released/formats").resolve("partition-lab.properties"),
                folder.resolve("partition-lab.properties"));
        Files.createFile(folder.resolve(".partition-lab.lock"));

        try (LabCluster cluster =
                LabCluster.builder().brokers(1).dataDirectory(folder).start()) {
            assertThat(cluster.admin().describeCluster().clusterId().get()).isEqualTo("i4Bde3T1TWKUxudP7ctYTA");
            assertThat(cluster.brokerIds()).containsExactly(1, 2, 3);
            assertThat(cluster.bootstrapServers()).startsWith(cluster.brokerAddress(1) + ",");
            assertThat(cluster.brokerSettings(2).get("controller.quorum.voters"))
                    .endsWith("@" + cluster.controllerAddress());
        }
    }

    @Test
    void theFirstBrokersKeepTheirRacksAndDisks(@TempDir Path folder) {
        String disks = folder.resolve("a") + "," + folder.resolve("b");
        LabCluster.builder()
                .racks("east")
                .brokerSetting(1, "log.dirs", disks)
                .dataDirectory(folder.resolve("data"))
                .start()
                .close();

        try (LabCluster cluster =
                LabCluster.builder().dataDirectory(folder.resolve("data")).start()) {
            assertThat(cluster.brokerSettings(1))
                    .containsEntry("broker.rack", "east")
                    .containsEntry("log.dirs", disks);
        }
    }
}
