package org.partitionlab.cluster;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.kafka.common.Uuid;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.internal.bridge.NodeHost;
import org.partitionlab.cluster.internal.bridge.NodeRun;
import org.partitionlab.cluster.internal.bridge.RunningNode;
import org.partitionlab.cluster.internal.compat.KafkaProcess;
import org.partitionlab.cluster.internal.net.Door;

/** A broker or a controller: its port, folder, settings and release, which outlast a stop, and its current run. */
final class Node {
    private final int id;
    private final String name;
    private final NodePorts ports;
    private final Wires wires;
    private final List<Door> doors;
    private final Path folder;
    private volatile SortedMap<String, String> settings;
    private volatile NodeHost release;
    private volatile boolean formatted;
    private volatile @Nullable NodeRun run;

    /** Checks the settings, and starts nothing. */
    Node(
            int id,
            String name,
            NodePorts ports,
            Wires wires,
            List<Door> doors,
            Path folder,
            SortedMap<String, String> settings,
            NodeHost release) {
        this.id = id;
        this.release = release;
        this.name = name;
        this.wires = wires;
        this.doors = doors;
        this.ports = ports;
        this.folder = folder;
        this.settings = settings;
        try {
            release.validate(settings);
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

    /** For the next start. */
    synchronized void changeSettings(Consumer<Map<String, String>> change) {
        SortedMap<String, String> changed = new TreeMap<>(settings);
        change.accept(changed);
        settings = Collections.unmodifiableSortedMap(changed);
    }

    NodeHost release() {
        return release;
    }

    /** For the next start. */
    void useRelease(NodeHost next) {
        release = next;
    }

    /** The current run, unless the node is stopped or on its way there. */
    Optional<NodeRun> running() {
        return Optional.ofNullable(run).filter(current -> !current.ending());
    }

    /** The current run's Kafka, once it serves requests. */
    Optional<RunningNode> process() {
        return running().flatMap(NodeRun::process);
    }

    /** Empty unless the node serves requests. Its figures vanish as it stops. */
    <T> Optional<T> ask(Function<RunningNode, T> question) {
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
        NodeRun next =
                release.start(name, settings, folder, formatted ? null : new NodeHost.Format(clusterId, formatOptions));
        run = next;
        wires.circumstances().stopped(id, false);
        return next.started().thenRun(() -> formatted = true);
    }

    /** Clears up after a halt or a failed start that the caller knows of, so that it fails no later call. */
    void dismissFailure() {
        try {
            Waits.ended("stop " + this, stop(false));
            run = null;
        } finally {
            wires.shut(doors);
        }
    }

    /** Completes once the node has stopped. A controlled stop hands its leaderships over first. */
    CompletableFuture<?> stop(boolean controlled) {
        wires.circumstances().stopped(id, true);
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
        return directoryIdOf(folder.resolve("data"));
    }

    /** The id that Kafka has given a directory that it has formatted. */
    static Uuid directoryIdOf(Path directory) {
        Path file = directory.resolve("meta.properties");
        try (InputStream in = Files.newInputStream(file)) {
            Properties stored = new Properties();
            stored.load(in);
            return Uuid.fromString(stored.getProperty("directory.id"));
        } catch (IOException e) {
            throw new LabClusterException("Cannot read " + file + ": " + e, e);
        }
    }

    /** A broker's log directories, as Kafka names them. None if it has only one. */
    List<String> severalDisks() {
        List<String> disks = KafkaProcess.logDirsIn(settings);
        return disks.size() < 2
                ? List.of()
                : disks.stream()
                        .map(path -> Path.of(path).toAbsolutePath().toString())
                        .toList();
    }

    /** Empties the disk of a controller that has stopped. */
    void wipe() {
        formatted = false;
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
