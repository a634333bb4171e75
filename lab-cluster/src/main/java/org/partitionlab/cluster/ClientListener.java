package org.partitionlab.cluster;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.ScramCredentialInfo;
import org.apache.kafka.clients.admin.ScramMechanism;
import org.apache.kafka.clients.admin.UserScramCredentialAlteration;
import org.apache.kafka.clients.admin.UserScramCredentialUpsertion;
import org.jspecify.annotations.Nullable;

/** The brokers' second listener, which asks for what a {@link Security} says, and the settings of its clients. */
final class ClientListener {

    static final String NAME = "CLIENT";

    private static final String PREFIX = "listener.name.client.";
    private static final String PLAIN_MODULE = "org.apache.kafka.common.security.plain.PlainLoginModule required";
    private static final String SCRAM_MODULE = "org.apache.kafka.common.security.scram.ScramLoginModule required";

    /** The fewest that Kafka takes. */
    private static final int SCRAM_ITERATIONS = 4096;

    private final Security security;
    private final @Nullable Certificate certificate;

    ClientListener(Security security, DataFolder data) {
        if (security.acls() && security.passwords().isEmpty()) {
            throw new LabClusterException(
                    "ACLs need at least one user, since clients with no login may do everything.");
        }
        this.security = security;
        certificate = security.tls() ? new Certificate(data.folder("tls")) : null;
    }

    /** A cluster that asks for nothing has only its first listener. */
    boolean exists() {
        return security.tls() || hasLogins();
    }

    boolean encrypts() {
        return security.tls();
    }

    String protocol() {
        return (hasLogins() ? "SASL_" : "") + (security.tls() ? "SSL" : "PLAINTEXT");
    }

    /** For every node. The lab's own listeners have no login, so their clients are ANONYMOUS. */
    Map<String, String> withAuthorizer(Map<String, String> settings) {
        Map<String, String> all = new HashMap<>(settings);
        if (security.acls()) {
            all.putIfAbsent("authorizer.class.name", "org.apache.kafka.metadata.authorizer.StandardAuthorizer");
            all.merge("super.users", "User:ANONYMOUS", (given, lab) -> given + ";" + lab);
        }
        return all;
    }

    Map<String, String> brokerSettings() {
        Map<String, String> settings = new HashMap<>();
        if (hasLogins()) {
            settings.put(
                    PREFIX + "sasl.enabled.mechanisms",
                    Stream.of(Security.Mechanism.values())
                            .map(Security.Mechanism::saslName)
                            .collect(Collectors.joining(",")));
            settings.put(
                    PREFIX + "plain.sasl.jaas.config",
                    security.passwords().entrySet().stream()
                            .map(user -> " user_" + user.getKey() + "=" + quoted(user.getValue()))
                            .collect(Collectors.joining("", PLAIN_MODULE, ";")));
            settings.put(PREFIX + "scram-sha-256.sasl.jaas.config", SCRAM_MODULE + ";");
            settings.put(PREFIX + "scram-sha-512.sasl.jaas.config", SCRAM_MODULE + ";");
        }
        if (certificate != null) {
            certificate.serverSettings().forEach((key, value) -> settings.put(PREFIX + key, value));
        }
        return settings;
    }

    /** SCRAM's users are kept in the cluster's metadata. Kafka takes a user only once in a request. */
    void createUsers(LabCluster cluster) {
        if (hasLogins()) {
            for (ScramMechanism mechanism : List.of(ScramMechanism.SCRAM_SHA_256, ScramMechanism.SCRAM_SHA_512)) {
                List<UserScramCredentialAlteration> users = new ArrayList<>();
                security.passwords()
                        .forEach((name, password) -> users.add(new UserScramCredentialUpsertion(
                                name, new ScramCredentialInfo(mechanism, SCRAM_ITERATIONS), password)));
                Waits.done(
                        "create the users",
                        cluster.admin().alterUserScramCredentials(users).all());
            }
            cluster.awaitMetadata();
        }
    }

    Map<String, Object> clientSettings(String bootstrapServers) {
        Map<String, Object> settings =
                new TreeMap<>(Map.of("bootstrap.servers", bootstrapServers, "security.protocol", protocol()));
        if (certificate != null) {
            settings.putAll(certificate.clientSettings());
        }
        return settings;
    }

    Map<String, Object> clientSettings(String bootstrapServers, String user, Security.Mechanism mechanism) {
        String password = security.passwords().get(user);
        if (password == null) {
            throw new LabClusterException("There is no user " + user + ". The users are "
                    + security.passwords().keySet() + ".");
        }
        Map<String, Object> settings = clientSettings(bootstrapServers);
        settings.put("sasl.mechanism", mechanism.saslName());
        settings.put(
                "sasl.jaas.config",
                (mechanism == Security.Mechanism.PLAIN ? PLAIN_MODULE : SCRAM_MODULE) + " username=" + quoted(user)
                        + " password=" + quoted(password) + ";");
        return settings;
    }

    private boolean hasLogins() {
        return !security.passwords().isEmpty();
    }

    private static String quoted(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }
}
