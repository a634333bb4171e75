package org.partitionlab.cluster;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.partitionlab.cluster.internal.compat.MetadataLog;

/** Collects the states in the controller's metadata log. Nothing is read until somebody asks. */
final class History {
    private final MetadataLog log;
    private final List<ClusterMoment> moments = new ArrayList<>();

    History(Map<String, String> controllerSettings) {
        log = new MetadataLog(controllerSettings);
    }

    synchronized List<ClusterMoment> upTo(long committed) {
        try {
            log.readTo(committed, state -> moments.add(new ClusterMoment(state)));
        } catch (IOException e) {
            throw new LabClusterException("Cannot read the controller's metadata log: " + e, e);
        }
        return List.copyOf(moments);
    }
}
