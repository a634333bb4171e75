package org.partitionlab.cluster;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What a cluster asks of its clients: a login, TLS, ACLs, or several of them.
 *
 * <pre>{@code LabCluster.builder().security(Security.NONE.withUser("alice", "secret").withTls().withAcls())}</pre>
 *
 * <p>{@link LabCluster#clientSettings(String)} gives what a client then needs. {@link LabCluster#admin()}, the
 * terminal and {@link Traffic} use a plaintext listener of their own, and may do everything. So do the nodes, unless
 * {@link #betweenBrokers} or {@link #toControllers} says otherwise.
 */
public final class Security {

    /** Plaintext, and anyone may do anything. */
    public static final Security NONE = new Security(new TreeMap<>(), Set.of(), null);

    /** How a client proves its password. */
    public enum Mechanism {
        PLAIN,
        SCRAM_SHA_256,
        SCRAM_SHA_512;

        String saslName() {
            return name().replace('_', '-');
        }
    }

    enum Part {
        TLS,
        CLIENT_CERTIFICATES,
        ACLS,
        TO_CONTROLLERS
    }

    private final SortedMap<String, String> passwords;
    private final Set<Part> parts;
    private final @Nullable Mechanism betweenBrokers;

    private Security(SortedMap<String, String> passwords, Set<Part> parts, @Nullable Mechanism betweenBrokers) {
        this.passwords = Collections.unmodifiableSortedMap(passwords);
        this.parts = parts;
        this.betweenBrokers = betweenBrokers;
    }

    private Security with(Part part) {
        Set<Part> more = EnumSet.of(part);
        more.addAll(parts);
        return new Security(passwords, more, betweenBrokers);
    }

    /**
     * Clients must log in with SASL, and this user can, by every {@link Mechanism}. Its principal is {@code User:NAME}.
     */
    public Security withUser(String name, String password) {
        if (!name.matches("[A-Za-z0-9._-]+") || name.equals("ANONYMOUS")) {
            throw new IllegalArgumentException("A user's name has only letters, digits, dots, underscores and hyphens,"
                    + " and is not ANONYMOUS. So \"" + name + "\" cannot be one.");
        }
        if (!password.matches("\\P{Cc}+")) {
            throw new IllegalArgumentException("The password of " + name + " is empty, or has a control character.");
        }
        SortedMap<String, String> more = new TreeMap<>(passwords);
        more.put(name, password);
        return new Security(more, parts, betweenBrokers);
    }

    /** Clients must use TLS. The brokers' certificate is made for this cluster, for {@code 127.0.0.1} and localhost. */
    public Security withTls() {
        return with(Part.TLS);
    }

    /** Clients must use TLS, and show a certificate too. All have the same one, for {@code CN=localhost}. */
    public Security withClientCertificates() {
        return withTls().with(Part.CLIENT_CERTIFICATES);
    }

    /**
     * Brokers call each other on the clients' listener, with its TLS, and log in by this mechanism if it has logins.
     * It cannot be combined with a network that fails.
     */
    public Security betweenBrokers(Mechanism mechanism) {
        return new Security(passwords, parts, requireNonNull(mechanism));
    }

    /** The controllers' listener is secured as the clients' is, and nodes log in by PLAIN. The same limit holds. */
    public Security toControllers() {
        return with(Part.TO_CONTROLLERS);
    }

    /**
     * A user may do only what an ACL allows. Create those with {@link LabCluster#admin()}. It needs at least one user.
     */
    public Security withAcls() {
        return with(Part.ACLS);
    }

    SortedMap<String, String> passwords() {
        return passwords;
    }

    boolean has(Part part) {
        return parts.contains(part);
    }

    Optional<Mechanism> brokersMechanism() {
        return Optional.ofNullable(betweenBrokers);
    }

    boolean securesNodes() {
        return betweenBrokers != null || has(Part.TO_CONTROLLERS);
    }
}
