package org.partitionlab.cluster;

import java.util.ArrayList;
import java.util.List;
import org.partitionlab.layout.Layout;

/** Keeps all that a {@link HistoryReader} hands over. Nothing is read until somebody asks. */
final class History {
    private final HistoryReader reader;
    private final List<ClusterMoment> moments = new ArrayList<>();

    History(Nodes nodes) {
        reader = new HistoryReader(() -> nodes);
    }

    synchronized List<ClusterMoment> all() {
        reader.readNew(moments::add);
        return List.copyOf(moments);
    }

    /** The layout as the controllers have it, which needs no broker. */
    static Layout lastOf(List<ClusterMoment> all) {
        return all.get(all.size() - 1).layout();
    }
}
