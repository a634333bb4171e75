package org.partitionlab.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewPartitionReassignment;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;
import org.partitionlab.layout.Partition;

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

    // tag::history[]
    @Test
    @EmbeddedCluster(brokers = 2)
    void aMoveCopiesBeforeItDrops(LabCluster cluster, Admin admin) throws Exception {
        admin.createTopics(List.of(new NewTopic("orders", Map.of(0, List.of(1)))))
                .all()
                .get();
        var toBroker2 = Optional.of(new NewPartitionReassignment(List.of(2)));

        try (IsrHold hold = cluster.holdIsrChanges()) {
            admin.alterPartitionReassignments(Map.of(new TopicPartition("orders", 0), toBroker2))
                    .all()
                    .get();
            assertThat(cluster.layout().partition("orders", 0).moving()).isTrue();
        }
        cluster.awaitReassignments();

        assertThat(cluster.history().stream()
                        .flatMap(moment -> moment.layout().find("orders", 0).stream())
                        .map(Partition::replicas)
                        .distinct())
                .containsExactly(List.of(1), List.of(2, 1), List.of(2));
    }
    // end::history[]
}
