package org.partitionlab.cluster;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;

/** The states that a {@link LabCluster} waits for, each read back from the cluster as a client would. */
final class ClusterWaits {

    private ClusterWaits() {}

    /** With no quorum, nobody could take note of a stop. */
    static void stoppedBrokersGone(LabCluster cluster) {
        Waits.untilNone(
                "the cluster still lists",
                () -> (running(cluster).isEmpty() ? History.lastOf(cluster.history()) : cluster.layout())
                        .brokers().stream()
                                .filter(broker -> broker.live()
                                        && cluster.controllers().hasQuorum()
                                        && cluster.brokerIds().contains(broker.id())
                                        && !cluster.isRunning(broker.id()))
                                .toList());
        cluster.awaitMetadata();
    }

    static void noReassignments(LabCluster cluster) {
        Waits.untilNone(
                "these partitions are still moving",
                () -> List.copyOf(Waits.done(
                                "list the reassignments",
                                cluster.admin().listPartitionReassignments().reassignments())
                        .keySet()));
        cluster.awaitMetadata();
        Waits.untilNone(
                "these partitions are still moving between a broker's disks", () -> movingBetweenDisks(cluster));
    }

    private static List<TopicPartition> movingBetweenDisks(LabCluster cluster) {
        List<Integer> brokers = cluster.open().reach().inTouch().stream()
                .filter(id ->
                        cluster.brokerSettings(id).getOrDefault("log.dirs", "").contains(","))
                .toList();
        if (brokers.isEmpty()) {
            return List.of();
        }
        return Waits.done(
                        "read the log directories",
                        cluster.admin().describeLogDirs(brokers).allDescriptions())
                .values()
                .stream()
                .flatMap(disks -> disks.values().stream())
                .flatMap(disk -> disk.replicaInfos().entrySet().stream())
                .filter(replica -> replica.getValue().isFuture())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** A replica that the network keeps from the controller or from its leader cannot join, and is not awaited. */
    static void inSync(LabCluster cluster) {
        Nodes nodes = cluster.open();
        Waits.untilNone("these partitions have replicas that are not in sync", () -> {
            nodes.reach().requireActive("wait for the replicas");
            List<Integer> hearing =
                    nodes.reach().hearing().stream().map(Node::id).toList();
            Layout layout = cluster.layout();
            Stream<String> fenced = layout.brokers().stream()
                    .filter(broker -> !broker.live() && hearing.contains(broker.id()))
                    .map(broker -> "all of broker " + broker.id());
            Stream<String> lagging = layout.partitions().stream()
                    .filter(partition -> partition.replicas().stream()
                            .filter(hearing::contains)
                            .anyMatch(broker -> partition.leader() == Partition.NO_LEADER
                                    || (!partition.isr().contains(broker)
                                            && nodes.wires().faults().linked(broker, partition.leader()))))
                    .map(Partition::name);
            return Stream.concat(nodes.wires().circumstances().hadFaults() ? fenced : Stream.empty(), lagging)
                    .toList();
        });
    }

    private static List<Integer> running(LabCluster cluster) {
        return cluster.brokerIds().stream().filter(cluster::isRunning).toList();
    }
}
