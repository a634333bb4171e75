package org.partitionlab.consumer;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Set;
import org.apache.kafka.clients.admin.Admin;
import org.junit.jupiter.api.Test;
import org.partitionlab.cluster.EmbeddedCluster;
import org.partitionlab.cluster.LabCluster;

@EmbeddedCluster(brokers = 3)
class ConsumerTest {
    @Test
    void oneDependencyIsEnough(LabCluster cluster, Admin admin) throws Exception {
        cluster.terminal()
                .run("kafka-topics.sh --create --topic orders --replication-factor 3")
                .orThrow();

        assertEquals(Set.of("orders"), admin.listTopics().names().get());
    }
}
