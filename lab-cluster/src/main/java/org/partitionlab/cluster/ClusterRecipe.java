package org.partitionlab.cluster;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** What a {@link LabCluster.Builder} has collected, and the order in which a cluster is started from it. */
record ClusterRecipe(
        int brokers,
        Topology topology,
        String release,
        Map<String, Integer> features,
        Map<String, String> forAll,
        Map<String, String> forController,
        Map<Integer, Map<String, String>> forBroker,
        Security security,
        OptionalInt firstPort,
        @Nullable Path dataDirectory) {

    /** The builder may be changed and used again. */
    ClusterRecipe {
        features = Map.copyOf(features);
        forAll = Map.copyOf(forAll);
        forController = Map.copyOf(forController);
        forBroker = new HashMap<>(forBroker);
        forBroker.replaceAll((id, settings) -> Map.copyOf(settings));
    }

    LabCluster start() {
        Releases releases = new Releases(release);
        PlatformCheck.check();
        if (topology.network() && security.securesNodes()) {
            throw new LabClusterException("A network that can fail needs plaintext between the nodes, since the lab"
                    + " must read which node is calling. Secure only the clients, or leave out network().");
        }
        for (int id : forBroker.keySet()) {
            if (id < 1 || id > brokers) {
                throw new LabClusterException(
                        "There are settings for broker " + id + ", but the brokers are 1 to " + brokers + ".");
            }
        }
        if (topology.dynamicQuorum() && dataDirectory != null) {
            throw new LabClusterException("A dynamic quorum cannot be kept in a data directory: its log has the"
                    + " controllers' ports, and they get others at each start.");
        }
        return start(dataDirectory == null ? DataFolder.temporary() : DataFolder.at(dataDirectory), releases);
    }

    private LabCluster start(DataFolder data, Releases releases) {
        // Whatever has been opened so far, the latest first.
        Deque<Runnable> undo = new ArrayDeque<>(List.of(data::close));
        try {
            int known = data.roster().brokers().size();
            ClientListener listener = new ClientListener(security, data);
            Topology kept = known == 0
                    ? topology
                    : topology.withControllers(data.roster().controllers());
            Wires wires = new Wires(topology.network());
            undo.push(wires::close);
            Nodes nodes = new Nodes(
                    new NodeSettings(
                            listener, kept, known == 0 ? brokers : known, features, forAll, forController, forBroker),
                    data,
                    firstPort,
                    wires,
                    releases);
            undo.push(nodes::close);
            nodes.start(brokers);
            LabCluster cluster = new LabCluster(data, nodes, listener);
            undo.push(cluster::close);
            listener.createUsers(cluster);
            if (dataDirectory != null) {
                data.started();
            }
            return cluster;
        } catch (RuntimeException e) {
            RuntimeException failure = data.explain(e);
            CleanUp.noting(failure, undo);
            throw failure;
        } catch (Error e) {
            CleanUp.noting(e, undo);
            throw e;
        }
    }
}
