package org.partitionlab.cluster;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.kafka.common.Uuid;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.internal.MetadataState;
import org.partitionlab.cluster.internal.compat.MetadataLog;
import org.partitionlab.layout.Disk;

/**
 * Hands over the states of {@link LabCluster#history()} one by one, and keeps none. That suits a cluster that runs for
 * days.
 *
 * <p>They are the committed states in the controllers' log. Changes of the network and of the controllers are put
 * among them by their times.
 */
public final class HistoryReader {
    private final Supplier<Nodes> nodes;
    private final Onlooker onlooker;
    /** It is replaced when it grows, since the states share it. */
    private Map<Uuid, Disk> disks = Map.of();

    private @Nullable MetadataLog log;
    private @Nullable ClusterMoment last;
    private int changesRead;

    /** It begins with the cluster's first state. */
    public HistoryReader(LabCluster cluster) {
        this(cluster::open);
    }

    HistoryReader(Supplier<Nodes> nodes) {
        this.nodes = nodes;
        onlooker = new Onlooker(nodes.get().quorum().ids());
    }

    /**
     * Hands over each state since the last call, oldest first. The last is the present one.
     *
     * @throws LabClusterException if the cluster is closed, or the log cannot be read
     */
    public synchronized void readNew(Consumer<ClusterMoment> moments) {
        Nodes all = nodes.get();
        Optional<Quorum.Committed> committed = all.quorum().committed();
        Optional<Node> active = all.quorum().active();
        if (active.isEmpty()) {
            all.checkHealth();
        }
        learnDisks(all);
        try {
            if (committed.isPresent()) {
                Map<String, String> files = committed.get().controller().settings();
                log = log == null ? new MetadataLog(files) : log.at(files);
                all.releases().newerThanOwn().ifPresent(log::decodeWith);
                log.readTo(
                        committed.get().offset(),
                        state -> {
                            addChangesBefore(state.time(), moments);
                            // A snapshot does not say who was elected.
                            active.filter(any -> state.followsGap()).ifPresent(node -> onlooker.elected(node.id()));
                            add(state, moments);
                        },
                        (time, leader) -> {
                            addChangesBefore(time, moments);
                            onlooker.elected(leader);
                            addIfNews(time, moments);
                        });
            }
        } catch (IOException e) {
            throw new LabClusterException("Cannot read the controller's metadata log: " + e, e);
        }
        addChangesBefore(Instant.MAX, moments);
    }

    /** The log names a disk by an id, which Kafka has written on the disk. */
    private void learnDisks(Nodes all) {
        for (Node broker : all.brokers()) {
            for (String path : broker.severalDisks()) {
                Disk disk = new Disk(broker.id(), path, false, false, List.of());
                if (!disks.containsValue(disk) && Files.exists(Path.of(path, "meta.properties"))) {
                    disks = new HashMap<>(disks);
                    disks.put(Node.directoryIdOf(Path.of(path)), disk);
                }
            }
        }
    }

    private void addChangesBefore(Instant time, Consumer<ClusterMoment> moments) {
        if (last == null) {
            return;
        }
        for (Circumstances change : nodes.get().wires().circumstances().after(changesRead)) {
            if (!change.time().isBefore(time)) {
                return;
            }
            changesRead++;
            onlooker.changed(change);
            addIfNews(change.time(), moments);
        }
    }

    private void addIfNews(Instant time, Consumer<ClusterMoment> moments) {
        ClusterMoment was = last;
        if (was != null && !was.surroundings().equals(onlooker.around(was.state()))) {
            // An election that was won as the quorum went takes effect only when that is back.
            Instant since = time.isBefore(was.time()) ? was.time() : time.truncatedTo(ChronoUnit.MILLIS);
            add(was.state().stillAt(since), moments);
        }
    }

    private void add(MetadataState state, Consumer<ClusterMoment> moments) {
        last = new ClusterMoment(state, onlooker.faults(), onlooker.around(state), disks);
        moments.accept(last);
    }
}
