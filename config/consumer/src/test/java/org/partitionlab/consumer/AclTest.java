package org.partitionlab.consumer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.acl.AccessControlEntry;
import org.apache.kafka.common.acl.AclBinding;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.acl.AclPermissionType;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.resource.PatternType;
import org.apache.kafka.common.resource.ResourcePattern;
import org.apache.kafka.common.resource.ResourceType;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.Test;
import org.partitionlab.cluster.EmbeddedCluster;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.Security;

@EmbeddedCluster(brokers = 1, shared = true, topics = "orders", users = "shop=secret", tls = true, acls = true)
class AclTest {

    private static long send(LabCluster cluster) throws Exception {
        var settings = cluster.clientSettings("shop", Security.Mechanism.SCRAM_SHA_512);
        try (var producer = new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer())) {
            return producer.send(new ProducerRecord<>("orders", "2 pizzas"))
                    .get()
                    .offset();
        }
    }

    @Test
    void aClientIsRefusedAndThenAllowed(LabCluster cluster, Admin admin) throws Exception {
        assertInstanceOf(
                AuthorizationException.class,
                assertThrows(ExecutionException.class, () -> send(cluster)).getCause());

        admin.createAcls(List.of(new AclBinding(
                        new ResourcePattern(ResourceType.TOPIC, "orders", PatternType.LITERAL),
                        new AccessControlEntry("User:shop", "*", AclOperation.WRITE, AclPermissionType.ALLOW))))
                .all()
                .get();
        cluster.awaitMetadata();

        assertEquals(0, send(cluster));
    }
}
