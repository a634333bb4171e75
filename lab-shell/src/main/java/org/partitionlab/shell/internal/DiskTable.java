package org.partitionlab.shell.internal;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.apache.kafka.clients.admin.LogDirDescription;
import org.apache.kafka.clients.admin.ReplicaInfo;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.support.internal.KafkaReply;
import org.partitionlab.support.internal.TextTable;

/** What {@code kafka-log-dirs.sh} prints as one line of JSON, as a table. */
final class DiskTable {
    private static final String UNKNOWN = "unknown";

    private DiskTable() {}

    static String of(LabCluster cluster) {
        List<Integer> all = cluster.brokerIds();
        return of(
                all,
                KafkaReply.get(cluster.admin()
                        .describeLogDirs(all.stream().filter(cluster::isRunning).toList())
                        .allDescriptions()));
    }

    /** {@code described} has each running broker's disks, by path. */
    static String of(List<Integer> brokers, Map<Integer, Map<String, LogDirDescription>> described) {
        List<List<String>> rows = new ArrayList<>();
        for (int broker : brokers) {
            Map<String, LogDirDescription> disks = described.get(broker);
            if (disks == null) {
                rows.add(List.of("broker " + broker, "(down)", UNKNOWN));
            } else {
                new TreeMap<>(disks).forEach((path, disk) -> rows.add(row(broker, path, disk)));
            }
        }
        return TextTable.of(rows);
    }

    private static List<String> row(int broker, String path, LogDirDescription disk) {
        // Kafka describes a failed disk as an empty one, with an error.
        if (disk.error() != null) {
            return List.of("broker " + broker, path, UNKNOWN, "(offline)");
        }
        long bytes = disk.replicaInfos().values().stream()
                .mapToLong(ReplicaInfo::size)
                .sum();
        return List.of(
                "broker " + broker,
                path,
                String.format(Locale.ROOT, "%.1f MB", bytes / 1e6),
                disk.replicaInfos().entrySet().stream()
                        .map(replica -> replica.getKey() + (replica.getValue().isFuture() ? "(arriving)" : ""))
                        .sorted()
                        .collect(joining(" ")));
    }
}
