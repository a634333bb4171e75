package org.partitionlab.course.internal.transcript;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.Ledger;
import org.partitionlab.cluster.internal.compat.ReplicaFiles;
import org.partitionlab.course.clients.Service;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.layout.internal.Column;
import org.partitionlab.layout.internal.GroupSketch;
import org.partitionlab.layout.internal.LogSketch;
import org.partitionlab.layout.internal.Picture;

/** Takes the pictures that a layout does not hold from a running cluster and its services. */
public final class Sketches {
    private static final int MOST_OFFSETS = 60;

    private Sketches() {}

    /** Each replica's log, from its files. They must be small, and at rest. */
    public static LogSketch log(LabCluster cluster, String topic, int number) {
        Layout layout = cluster.layout();
        Partition partition = layout.partition(topic, number);
        Map<Integer, List<ReplicaFiles.Entry>> files = new TreeMap<>();
        partition
                .replicas()
                .forEach(id -> files.put(
                        id, ReplicaFiles.entriesOf(cluster.brokerSettings(id), new TopicPartition(topic, number))));
        Map<Long, Integer> leadersEpochs = files.getOrDefault(partition.leader(), List.of()).stream()
                .collect(Collectors.toMap(ReplicaFiles.Entry::offset, ReplicaFiles.Entry::epoch));
        Map<String, Map<Long, LogSketch.Cell>> logs = new LinkedHashMap<>();
        for (Column column : new Picture(layout).columns()) {
            List<ReplicaFiles.Entry> entries = files.get(column.id());
            if (entries != null) {
                String role = column.id() == partition.leader()
                        ? "leader"
                        : column.state().words();
                boolean compared = partition.leader() != Partition.NO_LEADER;
                logs.put(
                        "broker " + column.id() + (role.isEmpty() ? "" : " (" + role + ")"),
                        cells(
                                entries,
                                entry ->
                                        compared && !Objects.equals(leadersEpochs.get(entry.offset()), entry.epoch())));
            }
        }
        return LogSketch.of("The log of " + partition.name(), logs);
    }

    private static Map<Long, LogSketch.Cell> cells(
            List<ReplicaFiles.Entry> entries, Predicate<ReplicaFiles.Entry> diverged) {
        long end = entries.isEmpty() ? 0 : entries.get(entries.size() - 1).offset() + 1;
        if (end > MOST_OFFSETS) {
            throw new IllegalArgumentException(
                    "A picture has room for " + MOST_OFFSETS + " offsets, and this log has " + end + ".");
        }
        Map<Long, LogSketch.Cell> cells = new HashMap<>();
        LongStream.range(0, end).forEach(offset -> cells.put(offset, new LogSketch.Cell("", LogSketch.Kind.GAP)));
        for (ReplicaFiles.Entry entry : entries) {
            String text = (entry.key() == null ? "" : entry.key() + ": ") + entry.value();
            cells.put(
                    entry.offset(),
                    switch (entry.kind()) {
                        case COMMIT_MARKER -> new LogSketch.Cell("commit", LogSketch.Kind.MARKER);
                        case ABORT_MARKER -> new LogSketch.Cell("abort", LogSketch.Kind.MARKER);
                        case ABORTED -> new LogSketch.Cell(text, LogSketch.Kind.ABORTED);
                        case IN_AN_OPEN_TRANSACTION -> new LogSketch.Cell(text, LogSketch.Kind.OPEN);
                        case RECORD ->
                            new LogSketch.Cell(
                                    text, diverged.test(entry) ? LogSketch.Kind.DIVERGED : LogSketch.Kind.RECORD);
                    });
        }
        return cells;
    }

    /** Which offsets of each partition a service has handled. */
    public static LogSketch handled(Service service, Ledger ledger) {
        SortedMap<Integer, Map<Long, LogSketch.Cell>> partitions = new TreeMap<>();
        for (Ledger.Entry entry : ledger.entries(Ledger.Fate.ACKNOWLEDGED)) {
            partitions
                    .computeIfAbsent(requireNonNull(entry.partition()).partition(), unused -> new HashMap<>())
                    .put(
                            entry.offset(),
                            service.handled().has(entry.value())
                                    ? new LogSketch.Cell("done", LogSketch.Kind.RECORD)
                                    : new LogSketch.Cell("skipped", LogSketch.Kind.SKIPPED));
        }
        Map<String, Map<Long, LogSketch.Cell>> logs = new LinkedHashMap<>();
        partitions.forEach((number, cells) -> logs.put("p" + number, cells));
        return LogSketch.of("What " + service.group() + " has handled of " + service.topic(), logs);
    }

    /** What the last command did to a service's instances. */
    public static GroupSketch rebalance(Service service) {
        return new GroupSketch(
                "The group " + service.group() + " after the rebalance",
                service.lastCount().entrySet().stream()
                        .map(one -> GroupSketch.Member.of(
                                "instance " + one.getKey(),
                                one.getValue().has(),
                                one.getValue().had(),
                                one.getValue().revoked()))
                        .toList());
    }
}
