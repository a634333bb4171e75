package org.partitionlab.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.junit.jupiter.api.Test;

/** The samples in docs/lab-cluster.adoc. */
class ManualSamplesTest {
    // tag::junit[]
    @Test
    @EmbeddedCluster(brokers = 3, settings = "min.insync.replicas=2")
    void ordersSurviveTheLossOfABroker(LabCluster cluster, Admin admin) throws Exception {
        admin.createTopics(List.of(new NewTopic("orders", 1, (short) 3))).all().get();
        int leader = cluster.layout().partition("orders", 0).leader();

        cluster.stopBroker(leader);

        assertThat(cluster.layout().partition("orders", 0).isr()).hasSize(2).doesNotContain(leader);
    }
    // end::junit[]

    @Test
    void aClusterNeedsNoJUnit() {
        // tag::builder[]
        try (LabCluster cluster = LabCluster.builder().brokers(3).start()) {
            cluster.terminal()
                    .run("kafka-topics.sh --create --topic orders --partitions 6")
                    .orThrow();
            int newcomer = cluster.addBroker();

            assertThat(cluster.layout().replicasByBroker()).containsEntry(newcomer, 0);
        }
        // end::builder[]
    }
}
