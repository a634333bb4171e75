package org.partitionlab.cluster;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.ScramCredentialInfo;
import org.apache.kafka.clients.admin.ScramMechanism;
import org.apache.kafka.clients.admin.UserScramCredentialAlteration;
import org.apache.kafka.clients.admin.UserScramCredentialUpsertion;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.internal.node.Wiring;

/** The brokers' second listener, which asks for what a {@link Security} says, and the settings of its clients. */
final class ClientListener {

    static final String NAME = "CLIENT";

    private static final String NODE_USER = "lab-node";
    private static final String PLAIN_MODULE = "org.apache.kafka.common.security.plain.PlainLoginModule required";
    private static final String SCRAM_MODULE = "org.apache.kafka.common.security.scram.ScramLoginModule required";

    /** The fewest that Kafka takes. */
    private static final int SCRAM_ITERATIONS = 4096;

    private final Security security;
    private final String nodePassword = UUID.randomUUID().toString();
    private final @Nullable Certificate certificate;

    ClientListener(Security security, DataFolder data) {
        if (security.has(Security.Part.ACLS) && security.passwords().isEmpty()) {
            throw new LabClusterException(
                    "ACLs need at least one user, since clients with no login may do everything.");
        }
        this.security = security;
        if (security.securesNodes() && !exists()) {
            throw new LabClusterException("The nodes are secured as the clients are, so add a user or TLS.");
        }
        certificate = encrypts() ? new Certificate(data.folder("tls")) : null;
    }

    /** A cluster that asks for nothing has only its first listener. */
    boolean exists() {
        return encrypts() || hasLogins();
    }

    boolean encrypts() {
        return security.has(Security.Part.TLS);
    }

    String protocol() {
        return (hasLogins() ? "SASL_" : "") + (encrypts() ? "SSL" : "PLAINTEXT");
    }

    /** For every node. The lab's own listeners have no login, so their clients are ANONYMOUS. */
    Map<String, String> withAuthorizer(Map<String, String> settings) {
        Map<String, String> all = new HashMap<>(settings);
        if (security.has(Security.Part.ACLS)) {
            all.putIfAbsent("authorizer.class.name", "org.apache.kafka.metadata.authorizer.StandardAuthorizer");
            all.merge(
                    "super.users",
                    "User:ANONYMOUS" + (security.securesNodes() ? ";User:" + NODE_USER : ""),
                    (given, lab) -> given + ";" + lab);
        }
        return all;
    }

    Map<String, String> brokerSettings() {
        Map<String, String> settings = listenerSettings(NAME, List.of(Security.Mechanism.values()));
        security.brokersMechanism().ifPresent(mechanism -> {
            settings.put("inter.broker.listener.name", NAME);
            settings.put("sasl.mechanism.inter.broker.protocol", mechanism.saslName());
        });
        return settings;
    }

    /** What each node needs to call the controllers, or to be one. */
    Map<String, String> controllerSettings() {
        if (!security.has(Security.Part.TO_CONTROLLERS)) {
            return Map.of();
        }
        // SCRAM's users are in the metadata log, which a controller has only once it has reached the others.
        Map<String, String> settings = listenerSettings(Wiring.CONTROLLER_LISTENER, List.of(Security.Mechanism.PLAIN));
        settings.put("sasl.mechanism.controller.protocol", "PLAIN");
        settings.put(
                "listener.security.protocol.map",
                Wiring.CONTROLLER_LISTENER + ":" + protocol() + ",PLAINTEXT:PLAINTEXT");
        return settings;
    }

    private Map<String, String> listenerSettings(String listener, List<Security.Mechanism> mechanisms) {
        Map<String, String> own = new HashMap<>();
        if (hasLogins()) {
            own.put(
                    "sasl.enabled.mechanisms",
                    mechanisms.stream().map(Security.Mechanism::saslName).collect(Collectors.joining(",")));
            mechanisms.forEach(mechanism -> own.put(
                    mechanism.saslName().toLowerCase(Locale.ROOT) + ".sasl.jaas.config", serversLogin(mechanism)));
        }
        if (certificate != null) {
            own.putAll(certificate.keystore());
            own.putAll(certificate.truststore());
        }
        if (security.has(Security.Part.CLIENT_CERTIFICATES)) {
            own.put("ssl.client.auth", "required");
        }
        Map<String, String> settings = new HashMap<>();
        own.forEach(
                (key, value) -> settings.put("listener.name." + listener.toLowerCase(Locale.ROOT) + "." + key, value));
        return settings;
    }

    private String serversLogin(Security.Mechanism mechanism) {
        String asCaller = security.securesNodes() ? login(NODE_USER, nodePassword) : "";
        return mechanism == Security.Mechanism.PLAIN
                ? passwords().entrySet().stream()
                        .map(user -> " user_" + user.getKey() + "=" + quoted(user.getValue()))
                        .collect(Collectors.joining("", PLAIN_MODULE + asCaller, ";"))
                : SCRAM_MODULE + asCaller + ";";
    }

    private Map<String, String> passwords() {
        Map<String, String> all = new TreeMap<>(security.passwords());
        if (security.securesNodes()) {
            all.put(NODE_USER, nodePassword);
        }
        return all;
    }

    private static String login(String user, String password) {
        return " username=" + quoted(user) + " password=" + quoted(password);
    }

    /** SCRAM's users are kept in the cluster's metadata. Kafka takes a user only once in a request. */
    void createUsers(LabCluster cluster) {
        if (hasLogins()) {
            for (ScramMechanism mechanism : List.of(ScramMechanism.SCRAM_SHA_256, ScramMechanism.SCRAM_SHA_512)) {
                List<UserScramCredentialAlteration> users = new ArrayList<>();
                passwords()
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
            settings.putAll(certificate.truststore());
            settings.putAll(security.has(Security.Part.CLIENT_CERTIFICATES) ? certificate.keystore() : Map.of());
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
                (mechanism == Security.Mechanism.PLAIN ? PLAIN_MODULE : SCRAM_MODULE) + login(user, password) + ";");
        return settings;
    }

    private boolean hasLogins() {
        return !security.passwords().isEmpty();
    }

    private static String quoted(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }
}
