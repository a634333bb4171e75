package org.partitionlab.cluster;

import java.util.List;
import java.util.Map;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.layout.Partition;

/** The states that a {@link LabCluster} waits for, each read back from the cluster as a client would. */
final class ClusterWaits {

    private ClusterWaits() {}

    static void stoppedBrokersGone(LabCluster cluster) {
        Waits.untilNone(
                "the cluster still lists",
                () -> (running(cluster).isEmpty() ? cluster.controllersLayout() : cluster.layout())
                        .brokers().stream()
                                .filter(broker -> broker.live()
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
        List<Integer> brokers = running(cluster).stream()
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

    static void inSync(LabCluster cluster) {
        Waits.untilNone("these partitions have replicas that are not in sync", () -> {
            List<Integer> running = running(cluster);
            return cluster.layout().partitions().stream()
                    .filter(partition -> partition.replicas().stream()
                            .filter(running::contains)
                            .anyMatch(broker -> partition.leader() == Partition.NO_LEADER
                                    || !partition.isr().contains(broker)))
                    .map(Partition::name)
                    .toList();
        });
    }

    private static List<Integer> running(LabCluster cluster) {
        return cluster.brokerIds().stream().filter(cluster::isRunning).toList();
    }
}
