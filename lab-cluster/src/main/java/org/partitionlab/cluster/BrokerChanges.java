package org.partitionlab.cluster;

import java.util.Map;

/** Adds, stops, starts and removes a cluster's brokers, and waits until the cluster shows it. */
record BrokerChanges(LabCluster cluster, SharedAdmin admin) {

    int add(Map<String, String> settings) {
        int id = cluster.open().add(Map.copyOf(settings));
        admin.connectTo(cluster.plaintextServers());
        ClusterWaits.stoppedBrokersGone(cluster);
        return id;
    }

    void stop(int id) {
        // The controller never replies to an unregistered broker's request to hand over.
        cluster.open().stop(id, cluster.open().isRegistered(id), true);
        afterStop();
    }

    void crash(int id) {
        cluster.open().stop(id, false, false);
        afterStop();
    }

    private void afterStop() {
        if (cluster.open().running().isEmpty()) {
            admin.disconnect();
        }
        ClusterWaits.stoppedBrokersGone(cluster);
    }

    void remove(int id) {
        Nodes nodes = cluster.open();
        Node broker = nodes.broker(id);
        nodes.reach().requireActive("remove " + broker);
        if (nodes.running().stream().allMatch(broker::equals)) {
            throw new LabClusterException("Broker " + id + " cannot be removed while no other broker is running.");
        }
        if (broker.running().isPresent()) {
            stop(id);
        }
        // Kafka refuses to unregister a broker twice, and a command may have done it already.
        if (nodes.isRegistered(id)) {
            Waits.done(
                    "unregister " + broker, cluster.admin().unregisterBroker(id).all());
        }
        nodes.remove(id);
        nodes.awaitMetadata();
    }

    void start(int id) {
        cluster.open().restart(id);
        ClusterWaits.stoppedBrokersGone(cluster);
    }
}
