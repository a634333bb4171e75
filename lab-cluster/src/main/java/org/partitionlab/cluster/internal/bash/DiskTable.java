package org.partitionlab.cluster.internal.bash;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import org.apache.kafka.clients.admin.ReplicaInfo;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.support.internal.TextTable;

/** What {@code kafka-log-dirs.sh} prints as one line of JSON, as a table. */
final class DiskTable {
    private DiskTable() {}

    static String of(LabCluster cluster) {
        List<List<String>> rows = new ArrayList<>();
        List<Integer> running =
                cluster.brokerIds().stream().filter(cluster::isRunning).toList();
        var brokers = cluster.admin()
                .describeLogDirs(running)
                .allDescriptions()
                .toCompletionStage()
                .toCompletableFuture()
                .join();
        new TreeMap<>(brokers)
                .forEach((broker, disks) -> new TreeMap<>(disks)
                        .forEach((path, disk) -> rows.add(List.of(
                                "broker " + broker,
                                path,
                                String.format(
                                        Locale.ROOT,
                                        "%.1f MB",
                                        disk.replicaInfos().values().stream()
                                                        .mapToLong(ReplicaInfo::size)
                                                        .sum()
                                                / 1e6),
                                disk.replicaInfos().entrySet().stream()
                                        .map(replica -> replica.getKey()
                                                + (replica.getValue().isFuture() ? "(arriving)" : ""))
                                        .sorted()
                                        .collect(joining(" "))))));
        return TextTable.of(rows);
    }
}
