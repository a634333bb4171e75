package org.partitionlab.shop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.partitionlab.cluster.LabCluster;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ReturnsTest extends KafkaTestBase {

    @Test
    void springWritesToTheRunningCluster(LabCluster cluster) throws Exception {
        // Compared first, so that no other address is ever dialled.
        assertThat(template.getProducerFactory().getConfigurationProperties())
                .containsEntry(
                        "bootstrap.servers", List.of(cluster.bootstrapServers().split(",")));

        template.send("returns", 1, "key", "value").get();

        assertThat(cluster.terminal()
                        .run("kafka-get-offsets.sh --topic returns")
                        .stdout())
                .contains("returns:1:1");
    }
}
