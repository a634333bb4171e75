package org.partitionlab.cluster;

import java.util.HashMap;
import java.util.Map;
import org.partitionlab.cluster.internal.node.Tuning;

/**
 * What a cluster has beside its brokers.
 *
 * @param dynamicQuorum whether the voters are in the metadata log, and not in each node's settings
 * @param network whether its links can fail
 */
record Topology(int controllers, boolean dynamicQuorum, boolean network) {
    static final Topology PLAIN = new Topology(1, false, false);

    Topology {
        if (controllers != 1 && controllers != 3 && controllers != 5) {
            throw new IllegalArgumentException("A cluster has 1, 3 or 5 controllers, not " + controllers + ".");
        }
    }

    Topology withControllers(int count) {
        return new Topology(count, dynamicQuorum, network);
    }

    Topology withDynamicQuorum() {
        return new Topology(controllers, true, network);
    }

    Topology withNetwork() {
        return new Topology(controllers, dynamicQuorum, true);
    }

    Map<String, String> tuning() {
        Map<String, String> tuning = new HashMap<>(Tuning.SETTINGS);
        tuning.putAll(network ? Tuning.FOR_A_NETWORK : Map.of());
        tuning.putAll(controllers > 1 ? Tuning.FOR_ELECTIONS : Map.of());
        return tuning;
    }
}
