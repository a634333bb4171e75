package org.partitionlab.rehearsal.internal.upgrade;

import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.common.acl.AccessControlEntry;
import org.apache.kafka.common.acl.AclBinding;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.acl.AclPermissionType;
import org.apache.kafka.common.resource.PatternType;
import org.apache.kafka.common.resource.ResourcePattern;
import org.apache.kafka.common.resource.ResourceType;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.Security;

/**
 * The kinds of security that the user's files ask for, which the rehearsal sets up with credentials of its own. It
 * reads names of protocols and mechanisms, and no other value.
 */
final class UsersSecurity {

    private static final String USER = "rehearsal";
    private static final String AUTHORIZER = "authorizer.class.name";
    private static final String STANDARD = "org.apache.kafka.metadata.authorizer.StandardAuthorizer";
    private static final String MECHANISMS = "sasl.enabled.mechanisms";
    private static final List<String> PROTOCOLS = List.of("PLAINTEXT", "SSL", "SASL_PLAINTEXT", "SASL_SSL");

    /** The lab reads these, and sets its own in their place. */
    private static final Pattern FOLLOWED =
            Pattern.compile("listener\\.security\\.protocol\\.map|security\\.inter\\.broker\\.protocol"
                    + "|sasl\\.mechanism\\.(inter\\.broker|controller)\\.protocol|authorizer\\.class\\.name"
                    + "|(listener\\.name\\.[^.]+\\.)?(sasl\\.enabled\\.mechanisms|ssl\\.client\\.auth)");

    /** These hold with any certificate and any user. */
    private static final Pattern AS_GIVEN =
            Pattern.compile("ssl\\.(enabled\\.protocols|protocol|allow\\.(dn|san)\\.changes"
                    + "|(endpoint\\.identification|keymanager|trustmanager)\\.algorithm)"
                    + "|sasl\\.server\\.max\\.receive\\.size|allow\\.everyone\\.if\\.no\\.acl\\.found");

    private final Map<Part, Set<String>> followed = new EnumMap<>(Part.class);
    private final Set<String> protocols = new HashSet<>();
    private final Set<String> mechanisms = new LinkedHashSet<>();
    private final Set<String> authorizers = new TreeSet<>();
    private final String password = UUID.randomUUID().toString();
    private final boolean betweenBrokers;
    private final Security.Mechanism brokersMechanism;
    private boolean toControllers;
    private boolean clientCertificates;

    UsersSecurity(UserCluster user) {
        for (Part part : List.of(Part.BROKERS, Part.CONTROLLER)) {
            Map<String, String> file = user.settings(part);
            read(file);
            followed.put(
                    part,
                    file.keySet().stream()
                            .filter(FOLLOWED.asMatchPredicate())
                            .collect(Collectors.toCollection(TreeSet::new)));
        }
        Map<String, String> brokers = user.settings(Part.BROKERS);
        String listener = brokers.getOrDefault(
                "inter.broker.listener.name", brokers.getOrDefault("security.inter.broker.protocol", ""));
        betweenBrokers = !protocolOf(listener, brokers).equals("PLAINTEXT");
        brokersMechanism = firstKnown(words(brokers.getOrDefault("sasl.mechanism.inter.broker.protocol", "")));
    }

    private void read(Map<String, String> file) {
        List<String> controllers = words(file.getOrDefault("controller.listener.names", ""));
        toControllers |=
                controllers.stream().anyMatch(name -> !protocolOf(name, file).equals("PLAINTEXT"));
        List<String> names = new ArrayList<>(controllers);
        Stream.of("listeners", "advertised.listeners", "inter.broker.listener.name", "security.inter.broker.protocol")
                .forEach(key -> names.addAll(words(file.getOrDefault(key, ""))));
        if (!file.containsKey("listeners") && !file.containsKey("advertised.listeners")) {
            // A part of a file. Kafka's sample file maps each protocol to itself, which says nothing.
            words(file.getOrDefault("listener.security.protocol.map", "")).stream()
                    .filter(entry -> !PROTOCOLS.contains(nameIn(entry)))
                    .forEach(names::add);
            names.add(file.containsKey(MECHANISMS) ? "SASL_PLAINTEXT" : "PLAINTEXT");
            names.add(file.keySet().stream().anyMatch(key -> key.contains("ssl.keystore.")) ? "SSL" : "PLAINTEXT");
        }
        names.forEach(name -> protocols.add(protocolOf(name, file)));
        new TreeMap<>(file).forEach((key, value) -> {
            if (key.endsWith(MECHANISMS)) {
                words(value).stream()
                        .filter(name -> name.matches("[A-Z0-9_-]{1,20}"))
                        .forEach(mechanisms::add);
            }
            clientCertificates |=
                    key.endsWith("ssl.client.auth") && value.strip().matches("(?i)required|requested");
        });
        Optional.ofNullable(file.get(AUTHORIZER))
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .ifPresent(authorizers::add);
    }

    private static List<String> words(String list) {
        return Stream.of(list.toUpperCase(Locale.ROOT).split(",", -1))
                .map(String::strip)
                .filter(word -> !word.isEmpty())
                .toList();
    }

    private static String nameIn(String listener) {
        return listener.replaceFirst(":.*", "").strip().toUpperCase(Locale.ROOT);
    }

    private static String protocolOf(String listener, Map<String, String> file) {
        return Stream.concat(
                        words(file.getOrDefault("listener.security.protocol.map", "")).stream()
                                .filter(entry -> nameIn(entry).equals(nameIn(listener)))
                                .map(entry -> entry.replaceFirst(".*:", "").strip()),
                        Stream.of(nameIn(listener)))
                .findFirst()
                .filter(PROTOCOLS::contains)
                .orElse("PLAINTEXT");
    }

    private static Optional<Security.Mechanism> known(String name) {
        return Stream.of(Security.Mechanism.values())
                .filter(mechanism -> nameOf(mechanism).equals(name))
                .findFirst();
    }

    private static Security.Mechanism firstKnown(Collection<String> names) {
        return names.stream().flatMap(name -> known(name).stream()).findFirst().orElse(Security.Mechanism.PLAIN);
    }

    private static String nameOf(Security.Mechanism mechanism) {
        return mechanism.name().replace('_', '-');
    }

    private boolean sasl() {
        return protocols.stream().anyMatch(protocol -> protocol.startsWith("SASL"));
    }

    private boolean tls() {
        return protocols.stream().anyMatch(protocol -> protocol.endsWith("SSL"));
    }

    boolean hasListener() {
        return sasl() || tls();
    }

    private boolean any() {
        return hasListener() || !authorizers.isEmpty();
    }

    /** The keys for which the lab's own set-up stands in. */
    Set<String> followedKeys(Part part) {
        return any() ? followed.getOrDefault(part, Set.of()) : Set.of();
    }

    /** Whether the nodes can have this key, though it is about security. */
    boolean takesAsGiven(Part part, String key) {
        return any() && followed.containsKey(part) && AS_GIVEN.matcher(key).matches();
    }

    void addTo(LabCluster.Builder builder) {
        Security security = sasl() ? Security.NONE.withUser(USER, password) : Security.NONE;
        if (tls()) {
            security = clientCertificates ? security.withClientCertificates() : security.withTls();
        }
        security = betweenBrokers ? security.betweenBrokers(brokersMechanism) : security;
        security = toControllers ? security.toControllers() : security;
        if (!authorizers.isEmpty() && sasl()) {
            security = security.withAcls();
        } else if (!authorizers.isEmpty()) {
            // With no login, the nodes and the clients are one principal.
            builder.setting(AUTHORIZER, STANDARD).setting("super.users", "User:ANONYMOUS;User:CN=localhost");
        }
        builder.security(security);
    }

    /** The clients are no super users, so their ACLs have to outlast the upgrade. */
    Future<?> allowClients(LabCluster cluster) {
        if (authorizers.isEmpty() || !sasl()) {
            return CompletableFuture.completedFuture(true);
        }
        var all = new AccessControlEntry("User:" + USER, "*", AclOperation.ALL, AclPermissionType.ALLOW);
        return cluster.admin()
                .createAcls(Stream.of(
                                ResourceType.TOPIC,
                                ResourceType.GROUP,
                                ResourceType.TRANSACTIONAL_ID,
                                ResourceType.CLUSTER)
                        .map(type -> new ResourcePattern(
                                type, type == ResourceType.CLUSTER ? "kafka-cluster" : "*", PatternType.LITERAL))
                        .map(pattern -> new AclBinding(pattern, all))
                        .toList())
                .all();
    }

    Map<String, Object> connection(LabCluster cluster) {
        return sasl() ? cluster.clientSettings(USER, firstKnown(mechanisms)) : cluster.clientSettings();
    }

    /** What is rehearsed, and what is not. Empty if the files ask for no security. */
    Optional<String> description() {
        List<String> parts = new ArrayList<>();
        String protocol = (sasl() ? "SASL_" : "") + (tls() ? "SSL" : "PLAINTEXT");
        if (hasListener()) {
            parts.add(protocol + (sasl() ? " with " + nameOf(firstKnown(mechanisms)) : "") + " for clients");
        }
        if (betweenBrokers) {
            parts.add(protocol + (sasl() ? " with " + nameOf(brokersMechanism) : "") + " between brokers");
        }
        if (toControllers) {
            parts.add(protocol + (sasl() ? " with PLAIN" : "") + " to the controllers");
        }
        if (tls() && clientCertificates) {
            parts.add("client certificates");
        }
        if (!authorizers.isEmpty()) {
            parts.add(
                    "Kafka's StandardAuthorizer" + (authorizers.equals(Set.of(STANDARD)) ? "" : " in place of yours"));
        }
        List<String> untried = mechanisms.stream()
                .filter(name -> sasl() && known(name).isEmpty())
                .toList();
        return parts.isEmpty()
                ? Optional.empty()
                : Optional.of("Security was rehearsed with the lab's own users, certificate and ACLs: "
                        + String.join("; ", parts) + "."
                        + (untried.isEmpty() ? "" : " The lab cannot log in by " + String.join(" or ", untried) + "."));
    }
}
