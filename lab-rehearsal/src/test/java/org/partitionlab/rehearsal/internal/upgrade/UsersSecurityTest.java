package org.partitionlab.rehearsal.internal.upgrade;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class UsersSecurityTest {

    private static Optional<String> described(String... lines) {
        Map<String, String> file = new HashMap<>();
        Stream.of(lines).forEach(line -> file.put(line.split("=", 2)[0], line.split("=", 2)[1]));
        return new UsersSecurity(Users.with(file)).description().map(words -> words.replaceFirst(".*?: ", ""));
    }

    @Test
    void kafkasSampleFileAsksForNone() {
        String map =
                "listener.security.protocol.map=CONTROLLER:PLAINTEXT,PLAINTEXT:PLAINTEXT,SSL:SSL,SASL_SSL:SASL_SSL";

        assertThat(described(map, "listeners=PLAINTEXT://:9092,CONTROLLER://:9093"))
                .isEmpty();
        assertThat(described(map)).isEmpty();
    }

    @Test
    void eachKindOfLinkIsSecuredOnlyIfTheUsersIs() {
        assertThat(described(
                        "listeners=inside://:9091, outside://${HOST}:9092",
                        "listener.security.protocol.map=INSIDE:PLAINTEXT, outside:sasl_ssl",
                        "inter.broker.listener.name=inside",
                        "listener.name.outside.sasl.enabled.mechanisms=GSSAPI, SCRAM-SHA-256"))
                .contains("SASL_SSL with SCRAM-SHA-256 for clients. The lab cannot log in by GSSAPI.");
        assertThat(described("listeners=SSL://:9092", "security.inter.broker.protocol=SSL", "ssl.client.auth=required"))
                .contains("SSL for clients; SSL between brokers; client certificates.");
    }

    @Test
    void aPartOfAFileIsEnough() {
        assertThat(described("sasl.enabled.mechanisms=PLAIN")).contains("SASL_PLAINTEXT with PLAIN for clients.");
        assertThat(described("authorizer.class.name=com.example.Ranger"))
                .contains("Kafka's StandardAuthorizer in place of yours.");
    }
}
