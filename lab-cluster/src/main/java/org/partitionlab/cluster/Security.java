package org.partitionlab.cluster;

import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What a cluster asks of its clients: a login, TLS, ACLs, or several of them.
 *
 * <pre>{@code LabCluster.builder().security(Security.NONE.withUser("alice", "secret").withTls().withAcls())}</pre>
 *
 * <p>{@link LabCluster#clientSettings(String)} gives what a client then needs. The brokers, {@link LabCluster#admin()},
 * the terminal and {@link Traffic} use a plaintext listener of their own, and may do everything.
 */
public final class Security {

    /** Plaintext, and anyone may do anything. */
    public static final Security NONE = new Security(new TreeMap<>(), false, false);

    /** How a client proves its password. */
    public enum Mechanism {
        PLAIN,
        SCRAM_SHA_256,
        SCRAM_SHA_512;

        String saslName() {
            return name().replace('_', '-');
        }
    }

    private final SortedMap<String, String> passwords;
    private final boolean tls;
    private final boolean acls;

    private Security(SortedMap<String, String> passwords, boolean tls, boolean acls) {
        this.passwords = Collections.unmodifiableSortedMap(passwords);
        this.tls = tls;
        this.acls = acls;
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
        return new Security(more, tls, acls);
    }

    /** Clients must use TLS. The brokers' certificate is made for this cluster, for {@code 127.0.0.1} and localhost. */
    public Security withTls() {
        return new Security(passwords, true, acls);
    }

    /**
     * A user may do only what an ACL allows. Create those with {@link LabCluster#admin()}. It needs at least one user.
     */
    public Security withAcls() {
        return new Security(passwords, tls, true);
    }

    SortedMap<String, String> passwords() {
        return passwords;
    }

    boolean tls() {
        return tls;
    }

    boolean acls() {
        return acls;
    }
}
