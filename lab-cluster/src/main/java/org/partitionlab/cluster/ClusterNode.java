package org.partitionlab.cluster;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import org.partitionlab.cluster.internal.bridge.NodeHost;

/**
 * One broker or controller, for what a rolling upgrade does to it: other settings, and another release.
 *
 * <pre>{@code cluster.node(1).restartOn("4.4.0")}</pre>
 *
 * <p>A data directory remembers neither. A later cluster in it has what its own builder says.
 */
public final class ClusterNode {

    private final LabCluster cluster;
    private final int id;

    ClusterNode(LabCluster cluster, int id) {
        this.cluster = cluster;
        this.id = cluster.open().node(id).id();
    }

    /** The version that it runs, or last ran. */
    public String kafkaVersion() {
        return node().release().version();
    }

    /** Whether it is running. */
    public boolean isRunning() {
        return node().running().isPresent();
    }

    /** Whether Kafka has halted it. Other calls on the cluster then throw, until it is stopped or restarted here. */
    public boolean isHalted() {
        return node().failure().isPresent();
    }

    /** The {@code server.properties} of its next start, sorted by key. */
    public Map<String, String> settings() {
        return node().settings();
    }

    /** Sets a key in that file. */
    public ClusterNode set(String key, String value) {
        NodeSettings.requireChangeable(key);
        node().changeSettings(settings -> settings.put(key, requireNonNull(value, "value")));
        return this;
    }

    /** Takes a key out of that file, so that Kafka's default holds. */
    public ClusterNode unset(String key) {
        NodeSettings.requireChangeable(key);
        node().changeSettings(settings -> settings.remove(key));
        return this;
    }

    /** Stops it cleanly if it runs, as {@link LabCluster#stopBroker} or {@link Controllers#stop} does. */
    public void stop() {
        if (isHalted()) {
            node().dismissFailure();
        } else if (isRunning() && isBroker()) {
            cluster.stopBroker(id);
        } else if (isRunning()) {
            cluster.controllers().stop(id);
        }
    }

    /** Stops it if it runs, and starts it with the same port and data. Its replicas may still be catching up. */
    public void restart() {
        stop();
        if (isBroker()) {
            cluster.startBroker(id);
        } else {
            cluster.controllers().start(id);
        }
    }

    /**
     * Restarts it on another release, which is given as for {@link LabCluster.Builder#kafkaVersion}.
     *
     * @throws LabClusterException if the release cannot be loaded, and the node is untouched; or if the node does not
     *     start, and is left stopped, with the release that it had
     */
    public void restartOn(String release) {
        NodeHost before = node().release();
        NodeHost next = cluster.open().releases().load(release);
        stop();
        node().useRelease(next);
        try {
            restart();
        } finally {
            node().useRelease(isRunning() ? next : before);
        }
    }

    private boolean isBroker() {
        return cluster.brokerIds().contains(id);
    }

    private Node node() {
        return cluster.open().node(id);
    }
}
