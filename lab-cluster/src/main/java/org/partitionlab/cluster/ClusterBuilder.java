package org.partitionlab.cluster;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.LabCluster.Builder;

/** The body of {@link Builder}, which has to be declared inside {@link LabCluster} to have that name. */
abstract sealed class ClusterBuilder permits Builder {
    private static final int MOST_BROKERS = 32;

    private final Map<String, String> forAll = new HashMap<>();
    private final Map<String, String> forController = new HashMap<>();
    private final Map<Integer, Map<String, String>> forBroker = new HashMap<>();
    private int brokers = 3;
    private Security security = Security.NONE;
    private OptionalInt firstPort = OptionalInt.empty();
    private @Nullable Path dataDirectory;

    ClusterBuilder() {}

    /** How many brokers to start with, from 1 to 32. */
    public Builder brokers(int count) {
        if (count < 1 || count > MOST_BROKERS) {
            throw new IllegalArgumentException(
                    "A cluster starts with 1 to " + MOST_BROKERS + " brokers, not " + count + ".");
        }
        brokers = count;
        return (Builder) this;
    }

    /** Gives broker 1 this port, broker 2 the next, and so on. A port that is in use fails the start. */
    public Builder firstPort(int port) {
        firstPort = OptionalInt.of(port);
        return (Builder) this;
    }

    /**
     * Keeps the cluster's data in this directory, which must be new, empty, or that of an earlier lab cluster. An
     * earlier cluster comes back with its topics and its brokers, however many {@link #brokers} asks for.
     */
    public Builder dataDirectory(Path directory) {
        dataDirectory = requireNonNull(directory);
        return (Builder) this;
    }

    /** The racks of brokers 1, 2 and so on. There is then one broker for each entry. */
    public Builder racks(String... racks) {
        brokers(racks.length);
        for (int id = 1; id <= racks.length; id++) {
            brokerSetting(id, "broker.rack", racks[id - 1]);
        }
        return (Builder) this;
    }

    /** Asks clients for a login or TLS, or checks their ACLs. */
    public Builder security(Security wanted) {
        security = requireNonNull(wanted);
        return (Builder) this;
    }

    /** A setting for the controller and every broker, also those added later. */
    public Builder setting(String key, String value) {
        return put(forAll, key, value);
    }

    /** A setting for the controller alone. */
    public Builder controllerSetting(String key, String value) {
        return put(forController, key, value);
    }

    /** A setting for one of the brokers that the cluster starts with. */
    public Builder brokerSetting(int id, String key, String value) {
        return put(forBroker.computeIfAbsent(id, unused -> new HashMap<>()), key, value);
    }

    /**
     * Starts the cluster, and returns once every broker serves requests and knows of the others.
     *
     * @throws LabClusterException if it cannot start; nothing is then left running or on disk
     */
    public LabCluster start() {
        return new ClusterRecipe(brokers, forAll, forController, forBroker, security, firstPort, dataDirectory).start();
    }

    private Builder put(Map<String, String> settings, String key, String value) {
        settings.put(requireNonNull(key, "key"), requireNonNull(value, () -> "The value of " + key + " is null."));
        return (Builder) this;
    }
}
