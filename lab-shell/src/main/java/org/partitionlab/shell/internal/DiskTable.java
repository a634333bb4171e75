package org.partitionlab.shell.internal;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.kafka.clients.admin.LogDirDescription;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.layout.Disk;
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
                Disk.from(broker, disks).forEach(disk -> rows.add(row(disk)));
            }
        }
        return TextTable.of(rows);
    }

    private static List<String> row(Disk disk) {
        if (disk.failed()) {
            return List.of("broker " + disk.broker(), disk.path(), UNKNOWN, "(offline)");
        }
        return List.of(
                "broker " + disk.broker(),
                disk.path(),
                String.format(Locale.ROOT, "%.1f MB", disk.bytes() / 1e6),
                disk.replicas().stream()
                        .map(replica -> replica.name() + (replica.arriving() ? "(arriving)" : ""))
                        .sorted()
                        .collect(joining(" ")));
    }
}
