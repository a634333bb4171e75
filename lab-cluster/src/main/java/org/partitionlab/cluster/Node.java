package org.partitionlab.cluster;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.SortedMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.apache.kafka.common.Uuid;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.internal.compat.KafkaProcess;
import org.partitionlab.cluster.internal.net.Door;
import org.partitionlab.cluster.internal.node.NodeRun;

/** A broker or a controller: its port, folder and settings, which outlast a stop, and its current {@link NodeRun}. */
final class Node {
    private final int id;
    private final String name;
    private final NodePorts ports;
    private final Wires wires;
    private final List<Door> doors;
    private final Path folder;
    private final SortedMap<String, String> settings;
    private volatile @Nullable NodeRun run;

    /** Checks the settings, and starts nothing. */
    Node(
            int id,
            String name,
            NodePorts ports,
            Wires wires,
            List<Door> doors,
            Path folder,
            SortedMap<String, String> settings) {
        this.id = id;
        this.name = name;
        this.wires = wires;
        this.doors = doors;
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

    /** Empty unless the node serves requests. Its figures vanish as it stops. */
    <T> Optional<T> ask(Function<KafkaProcess, T> question) {
        try {
            return process().map(question);
        } catch (IllegalStateException gaugeIsGone) {
            if (running().isPresent()) {
                throw gaugeIsGone;
            }
            return Optional.empty();
        }
    }

    /** Why Kafka gave up in the latest run, if it did. */
    Optional<LabClusterException> failure() {
        return Optional.ofNullable(run)
                .flatMap(NodeRun::failure)
                .map(cause -> new LabClusterException(String.valueOf(cause.getMessage()), cause));
    }

    /** Completes once the node serves requests. */
    CompletableFuture<?> start(String clusterId, List<String> formatOptions) {
        wires.open(doors);
        NodeRun next = new NodeRun(toString(), requireNonNull(folder.getParent()));
        run = next;
        return next.begin(() -> {
            KafkaProcess.format(settings, folder.resolve("server.properties"), clusterId, formatOptions);
            return new KafkaProcess(settings);
        });
    }

    /** Completes once the node has stopped. A controlled stop hands its leaderships over first. */
    CompletableFuture<?> stop(boolean controlled) {
        NodeRun current = run;
        return current == null ? CompletableFuture.completedFuture(true) : current.end(controlled);
    }

    /** Returns once the node has stopped, and its ports refuse connections. */
    void awaitStop(boolean controlled) {
        try {
            Waits.done("stop " + this, stop(controlled));
        } finally {
            wires.shut(doors);
        }
    }

    /** The id that Kafka has given a controller's one directory. */
    Uuid directoryId() {
        Path file = folder.resolve("data/meta.properties");
        try (InputStream in = Files.newInputStream(file)) {
            Properties stored = new Properties();
            stored.load(in);
            return Uuid.fromString(stored.getProperty("directory.id"));
        } catch (IOException e) {
            throw new LabClusterException("Cannot read " + file + ": " + e, e);
        }
    }

    /** Empties the disk of a controller that has stopped. */
    void wipe() {
        DataFolder.delete(folder.resolve("data"));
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
        return name;
    }
}
