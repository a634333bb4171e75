package org.partitionlab.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.errors.SaslAuthenticationException;
import org.apache.kafka.common.errors.SslAuthenticationException;
import org.apache.kafka.common.errors.TopicAuthorizationException;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.Test;

class SecurityIT {

    private static Set<String> topicsSeenWith(Map<String, Object> settings) throws Exception {
        try (Admin admin = Admin.create(settings)) {
            return admin.listTopics().names().get();
        }
    }

    // tag::acl[]
    @Test
    @EmbeddedCluster(brokers = 1, users = "shop=secret", tls = true, acls = true)
    void aProducerIsRefusedUntilAnAclAllowsIt(LabCluster cluster) throws Exception {
        cluster.terminal().run("kafka-topics.sh --create --topic orders").orThrow();
        Callable<RecordMetadata> send = () -> {
            var text = new StringSerializer();
            try (var producer = new KafkaProducer<>(cluster.clientSettings("shop"), text, text)) {
                return producer.send(new ProducerRecord<>("orders", "2 pizzas")).get();
            }
        };
        assertThatThrownBy(send::call).hasRootCauseInstanceOf(TopicAuthorizationException.class);

        cluster.terminal()
                .run("kafka-acls.sh --add --allow-principal User:shop --producer --topic orders")
                .orThrow();

        assertThat(send.call().offset()).isZero();
    }
    // end::acl[]

    @Test
    void everyMechanismChecksThePasswordAlsoOnBrokersThatStartLater() throws Exception {
        String password = "a \"b\" \\\\; c=d";
        try (LabCluster cluster = LabCluster.builder()
                .brokers(1)
                .security(Security.NONE.withUser("a.b-c", password))
                .start()) {
            cluster.terminal().run("kafka-topics.sh --create --topic orders").orThrow();
            int added = cluster.addBroker();

            for (Security.Mechanism mechanism : Security.Mechanism.values()) {
                Map<String, Object> settings = cluster.clientSettings("a.b-c", mechanism);
                settings.put("bootstrap.servers", cluster.brokerAddress(added));
                assertThat(topicsSeenWith(settings)).containsExactly("orders");

                settings.compute(
                        "sasl.jaas.config", (key, login) -> login.toString().replace("c=d", "c=e"));
                assertThatThrownBy(() -> topicsSeenWith(settings))
                        .hasCauseInstanceOf(SaslAuthenticationException.class);
            }
            assertThatThrownBy(() -> cluster.clientSettings("nobody")).hasMessageContaining("The users are [a.b-c]");
            try (Traffic traffic = Traffic.start(cluster, "orders")) {
                traffic.awaitAcknowledged(5);
                assertThat(traffic.stop().intact()).isTrue();
            }
        }
    }

    @Test
    @EmbeddedCluster(brokers = 1, tls = true)
    void onlyAClientThatTrustsTheCertificateConnects(LabCluster cluster) throws Exception {
        assertThat(topicsSeenWith(cluster.clientSettings())).isEmpty();
        assertThatThrownBy(() -> topicsSeenWith(
                        Map.of("bootstrap.servers", cluster.bootstrapServers(), "security.protocol", "SSL")))
                .hasCauseInstanceOf(SslAuthenticationException.class);
    }

    @Test
    @EmbeddedCluster(brokers = 1, users = "shop=secret", acls = true)
    void aToolMayDoEverythingUnlessItBringsALogin(LabCluster cluster) {
        Map<String, Object> login = cluster.clientSettings("shop");
        login.remove("bootstrap.servers");
        cluster.terminal()
                .writeFile(
                        "shop.properties",
                        login.entrySet().stream().map(Object::toString).collect(Collectors.joining("\n")));
        String create = "kafka-topics.sh --create --topic orders --bootstrap-server " + cluster.bootstrapServers();

        assertThat(cluster.terminal()
                        .run(create + " --command-config shop.properties")
                        .output())
                .contains("Authorization failed");
        assertThat(cluster.terminal().run(create).succeeded()).isTrue();
    }

    @Test
    void aclsWithNoUserAreRefused() {
        assertThatThrownBy(LabCluster.builder().security(Security.NONE.withAcls())::start)
                .hasMessageContaining("at least one user");
    }
}
