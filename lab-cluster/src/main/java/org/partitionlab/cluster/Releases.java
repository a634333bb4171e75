package org.partitionlab.cluster;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import org.partitionlab.cluster.internal.bridge.NodeHost;
import org.partitionlab.cluster.internal.node.LoadedKafka;
import org.partitionlab.cluster.internal.release.KafkaRelease;
import org.partitionlab.cluster.internal.release.ReleaseLoader;
import org.partitionlab.support.internal.LabException;

/** The Kafka releases that one cluster's nodes have run on. */
final class Releases {

    private final NodeHost first;
    private final Set<NodeHost> used = new CopyOnWriteArraySet<>();

    /** {@code release} is the one that each node has until it is given another. */
    Releases(String release) {
        first = load(release);
    }

    NodeHost first() {
        return first;
    }

    /** From a version, or the folder of an unpacked Kafka. */
    NodeHost load(String release) {
        try {
            NodeHost host = ReleaseLoader.hostOf(release);
            used.add(host);
            return host;
        } catch (LabException | IOException e) {
            throw new LabClusterException("Cannot load the release: " + e.getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new LabClusterException("Could not load Kafka " + release + ": interrupted.", e);
        }
    }

    /** The newest of them, if that is newer than the class path's. */
    Optional<NodeHost> newerThanOwn() {
        return used.stream()
                .filter(host ->
                        host.getClass() != LoadedKafka.class && releaseOf(host).compareTo(KafkaRelease.own()) > 0)
                .max(Comparator.comparing(Releases::releaseOf));
    }

    private static KafkaRelease releaseOf(NodeHost host) {
        return new KafkaRelease(host.version());
    }

    void forget(List<String> logDirs) {
        used.forEach(host -> host.forget(logDirs));
    }
}
