package org.partitionlab.cluster;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.internal.compat.KafkaProcess;
import org.partitionlab.cluster.internal.node.NodeRun;
import org.partitionlab.cluster.internal.node.Wiring;

/** A broker or the controller: its port, folder and settings, which outlast a stop, and its current {@link NodeRun}. */
final class Node {
    private final int id;
    private final NodePorts ports;
    private final Path folder;
    private final SortedMap<String, String> settings;
    private volatile @Nullable NodeRun run;

    /** Checks the settings, and starts nothing. */
    Node(int id, NodePorts ports, Path folder, SortedMap<String, String> settings) {
        this.id = id;
        this.ports = ports;
        this.folder = folder;
        this.settings = settings;
        try {
            KafkaProcess.validate(settings);
        } catch (RuntimeException e) {
            throw LabClusterException.unusable("Kafka refuses the settings of " + this + ": " + e.getMessage(), e);
        }
    }

    int id() {
        return id;
    }

    NodePorts ports() {
        return ports;
    }

    SortedMap<String, String> settings() {
        return settings;
    }

    /** The current run, unless the node is stopped or on its way there. */
    Optional<NodeRun> running() {
        return Optional.ofNullable(run).filter(current -> !current.ending());
    }

    /** The current run's Kafka, once it serves requests. */
    Optional<KafkaProcess> process() {
        return running().flatMap(NodeRun::process);
    }

    /** Why Kafka gave up in the latest run, if it did. */
    Optional<LabClusterException> failure() {
        return Optional.ofNullable(run)
                .flatMap(NodeRun::failure)
                .map(cause -> new LabClusterException(String.valueOf(cause.getMessage()), cause));
    }

    /** Completes once the node serves requests. */
    CompletableFuture<?> start(String clusterId) {
        NodeRun next = new NodeRun(toString(), requireNonNull(folder.getParent()));
        run = next;
        return next.begin(() -> {
            KafkaProcess.format(settings, folder.resolve("server.properties"), clusterId, List.of());
            return new KafkaProcess(settings);
        });
    }

    /** Completes once the node has stopped. A controlled stop hands its leaderships over first. */
    CompletableFuture<?> stop(boolean controlled) {
        NodeRun current = run;
        return current == null ? CompletableFuture.completedFuture(true) : current.end(controlled);
    }

    /** Removes the mark by which Kafka knows, at its next start, that it need not check its logs. */
    void forgetCleanShutdown() {
        for (String logDir : KafkaProcess.logDirsIn(settings)) {
            DataFolder.delete(Path.of(logDir, ".kafka_cleanshutdown"));
        }
    }

    /** Gives up the port and the folder of a node that has stopped. */
    void discard() {
        ports.close();
        DataFolder.delete(folder);
    }

    @Override
    public String toString() {
        return id == Wiring.CONTROLLER_ID ? "the controller" : "broker " + id;
    }
}
