package org.partitionlab.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.partitionlab.layout.Broker;

@EmbeddedCluster(brokers = 2, settings = "num.partitions=4", brokerSettings = "2:broker.rack=east")
class EmbeddedClusterTest {
    private static LabCluster ofClass;

    @BeforeAll
    static void remember(LabCluster cluster) {
        ofClass = cluster;
    }

    @Test
    void theAnnotationDescribesTheCluster(LabCluster cluster, Admin admin) throws Exception {
        admin.createTopics(List.of(new NewTopic("orders", Optional.empty(), Optional.empty())))
                .all()
                .get();

        assertThat(cluster.layout().partitions("orders")).hasSize(4);
        assertThat(cluster.layout().brokers()).containsExactly(new Broker(1, null, true), new Broker(2, "east", true));
    }

    @Test
    void closingTheAdminDoesNotTakeItFromOtherTests(Admin admin) throws Exception {
        admin.close();

        assertThat(admin.describeCluster().nodes().get()).hasSize(2);
    }

    @Test
    @EmbeddedCluster(brokers = 1)
    void aMethodsOwnAnnotationWins(LabCluster cluster) {
        assertThat(cluster).isNotSameAs(ofClass);
        assertThat(cluster.layout().brokers()).hasSize(1);
    }

    @Nested
    class Inside {
        @ParameterizedTest
        @ValueSource(ints = {1, 2})
        void theOuterClusterIsShared(int broker, LabCluster cluster) {
            assertThat(cluster).isSameAs(ofClass);
            assertThat(cluster.brokerSettings(broker)).containsEntry("num.partitions", "4");
        }
    }
}
