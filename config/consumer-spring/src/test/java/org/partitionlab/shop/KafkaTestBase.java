package org.partitionlab.shop;

import org.partitionlab.cluster.EmbeddedCluster;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.kafka.core.KafkaTemplate;

// tag::spring[]
@SpringBootTest
@EmbeddedCluster(
        shared = true,
        topics = {"orders:3", "returns:2"},
        bootstrapProperty = "spring.kafka.bootstrap-servers")
abstract class KafkaTestBase {

    @Autowired
    KafkaTemplate<String, String> template;
}
// end::spring[]
