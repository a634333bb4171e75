package org.partitionlab.cluster;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.partitionlab.cluster.internal.compat.LoggerBean;
import org.partitionlab.cluster.internal.compat.Preloader;

/** What a {@link LabCluster.Builder} has collected, and the order in which a cluster is started from it. */
record ClusterRecipe(
        int brokers,
        Topology topology,
        Map<String, String> forAll,
        Map<String, String> forController,
        Map<Integer, Map<String, String>> forBroker,
        Security security,
        OptionalInt firstPort,
        @Nullable Path dataDirectory) {

    /** The builder may be changed and used again. */
    ClusterRecipe {
        forAll = Map.copyOf(forAll);
        forController = Map.copyOf(forController);
        forBroker = new HashMap<>(forBroker);
        forBroker.replaceAll((id, settings) -> Map.copyOf(settings));
    }

    LabCluster start() {
        Preloader.start();
        PlatformCheck.check();
        LoggerBean.skip();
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
        return start(dataDirectory == null ? DataFolder.temporary() : DataFolder.at(dataDirectory));
    }

    private LabCluster start(DataFolder data) {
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
                    new NodeSettings(listener, kept, known == 0 ? brokers : known, forAll, forController, forBroker),
                    data,
                    firstPort,
                    wires);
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
