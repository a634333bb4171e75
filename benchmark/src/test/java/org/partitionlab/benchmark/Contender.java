package org.partitionlab.benchmark;

import org.apache.kafka.common.test.KafkaClusterTestKit;
import org.apache.kafka.common.test.TestKitNodes;
import org.partitionlab.cluster.LabCluster;
import org.springframework.kafka.test.EmbeddedKafkaKraftBroker;

/** An embedded Kafka, started with three brokers in the way that its own documentation shows. */
enum Contender {
    LAB_CLUSTER {
        @Override
        Started start() {
            LabCluster cluster =
                    LabCluster.builder().brokers(3).controllers(CONTROLLERS).start();
            return new Started(cluster.bootstrapServers(), cluster);
        }
    },
    TEST_KIT {
        @Override
        Started start() throws Exception {
            KafkaClusterTestKit kit = new KafkaClusterTestKit.Builder(new TestKitNodes.Builder()
                            .setNumBrokerNodes(3)
                            .setNumControllerNodes(CONTROLLERS)
                            .build())
                    .build();
            kit.format();
            kit.startup();
            kit.waitForReadyBrokers();
            return new Started(kit.bootstrapServers(), kit);
        }
    },
    SPRING {
        @Override
        Started start() {
            EmbeddedKafkaKraftBroker broker = new EmbeddedKafkaKraftBroker(3, 3);
            broker.afterPropertiesSet();
            return new Started(broker.getBrokersAsString(), broker::destroy);
        }
    };

    /** Spring's has no such choice. */
    static final int CONTROLLERS = Integer.getInteger("controllers", 1);

    record Started(String bootstrapServers, AutoCloseable cluster) {}

    abstract Started start() throws Exception;
}
