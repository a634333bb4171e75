package org.partitionlab.cluster;

import java.io.IOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.internal.MetadataState;
import org.partitionlab.cluster.internal.compat.MetadataLog;
import org.partitionlab.layout.Layout;

/**
 * Collects the committed states in the controllers' metadata log, and puts the network's changes among them by their
 * times. Nothing is read until somebody asks.
 */
final class History {
    private final Nodes nodes;
    private final List<ClusterMoment> moments = new ArrayList<>();
    private @Nullable MetadataLog log;
    private @Nullable MetadataState last;
    private List<Fault> faults = List.of();
    private int changesRead;

    History(Nodes nodes) {
        this.nodes = nodes;
    }

    synchronized List<ClusterMoment> all() {
        Optional<Quorum.Committed> committed = nodes.quorum().committed();
        if (nodes.quorum().active().isEmpty()) {
            nodes.checkHealth();
        }
        try {
            if (committed.isPresent()) {
                Map<String, String> files = committed.get().controller().settings();
                log = log == null ? new MetadataLog(files) : log.at(files);
                nodes.releases().newerThanOwn().ifPresent(log::decodeWith);
                log.readTo(committed.get().offset(), this::add);
            }
        } catch (IOException e) {
            throw new LabClusterException("Cannot read the controller's metadata log: " + e, e);
        }
        addFaultsBefore(Instant.MAX);
        return List.copyOf(moments);
    }

    /** The layout as the controllers have it, which needs no broker. */
    static Layout lastOf(List<ClusterMoment> all) {
        return all.get(all.size() - 1).layout();
    }

    private void add(MetadataState state) {
        addFaultsBefore(state.time());
        last = state;
        moments.add(new ClusterMoment(state, faults));
    }

    private void addFaultsBefore(Instant time) {
        List<Faults.Change> changes = nodes.wires().faults().changes();
        for (;
                last != null
                        && changesRead < changes.size()
                        && changes.get(changesRead).time().isBefore(time);
                changesRead++) {
            Faults.Change change = changes.get(changesRead);
            faults = change.faults();
            Instant at = change.time().truncatedTo(ChronoUnit.MILLIS);
            moments.add(new ClusterMoment(
                    new MetadataState(
                            at, last.brokers(), last.topics(), last.settings(), last.access(), Set.of(), false),
                    faults));
        }
    }
}
