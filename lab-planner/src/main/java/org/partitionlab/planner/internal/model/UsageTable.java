package org.partitionlab.planner.internal.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.support.internal.Phrases;
import org.partitionlab.support.internal.TextTable;

/** Bytes by broker and disk as text, with the fullest disk and the largest partitions. */
public final class UsageTable {
    private static final int LARGEST_SHOWN = 5;

    private UsageTable() {}

    /** Before and after the work, or only as it is if there is none. Empty if no size is known. */
    public static String of(ClusterState state, Workload work) {
        Storage storage = state.storage();
        if (!storage.known()) {
            return "";
        }
        Usage before = Usage.of(state);
        Usage after = before.after(work);
        List<Usage> moments = work.steps().isEmpty() ? List.of(before) : List.of(before, after);
        boolean capacities =
                after.disks().stream().anyMatch(disk -> storage.volumeOf(disk).isPresent());
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("broker", "bytes", capacities ? "fill" : "", capacities ? "capacity" : "", "disk"));
        for (int broker : brokersOf(after)) {
            List<Disk.Id> disks = after.disksOf(broker);
            if (disks.size() > 1) {
                rows.add(List.of("" + broker, each(moments, usage -> Phrases.bytes(usage.onBroker(broker)))));
            }
            for (Disk.Id disk : disks) {
                Optional<Volume> volume = storage.volumeOf(disk);
                rows.add(List.of(
                        disks.size() > 1 ? "" : "" + broker,
                        each(moments, usage -> Phrases.bytes(usage.on(disk))),
                        volume.isEmpty()
                                ? ""
                                : each(
                                        moments,
                                        usage -> Percent.of(usage.fill(disk).orElseThrow())),
                        volume.map(UsageTable::capacity).orElse(""),
                        label(storage, disk)));
            }
        }
        return TextTable.of(rows) + "\n" + fullest(after, work.steps().isEmpty() ? "" : " afterwards") + "\n";
    }

    public static List<Integer> brokersOf(Usage usage) {
        return usage.disks().stream().map(Disk.Id::broker).distinct().toList();
    }

    public static String capacity(Volume volume) {
        return Phrases.bytes(volume.capacity()) + (volume.shared() ? ", shared" : "");
    }

    public static String label(Storage storage, Disk.Id id) {
        return storage.find(id)
                .map(disk -> disk.path() + (!disk.working() ? " (failed)" : disk.cordoned() ? " (cordoned)" : ""))
                .orElse("(not listed)");
    }

    private static String each(List<Usage> moments, Function<Usage, String> cell) {
        return moments.stream().map(cell).collect(Collectors.joining(" -> "));
    }

    /** By fill where every capacity is known, and else by bytes. */
    public static String fullest(Usage usage, String when) {
        boolean byFill = usage.disks().stream()
                .allMatch(disk -> disk.path().isEmpty() || usage.fill(disk).isPresent());
        Disk.Id disk = Collections.max(
                usage.disks(),
                Comparator.<Disk.Id>comparingDouble(
                                any -> byFill ? usage.fill(any).orElse(0.0) : 0)
                        .thenComparingLong(usage::on));
        return "The fullest disk" + when + " is " + disk + ", with " + Phrases.bytes(usage.on(disk))
                + usage.fill(disk)
                        .map(fill -> " (" + Percent.of(fill) + " full)")
                        .orElse("") + ".";
    }

    /** A line, or nothing if none of the state's partitions is known to hold anything. */
    public static String largestPartitions(ClusterState state) {
        ToLongFunction<TopicPartition> size =
                partition -> state.storage().size(partition).orElse(0);
        List<String> largest = state.layout().partitions().stream()
                .map(Move::idOf)
                .filter(partition -> size.applyAsLong(partition) > 0)
                .sorted(Comparator.comparingLong(size).reversed())
                .limit(LARGEST_SHOWN)
                .map(partition -> partition + " (" + Phrases.bytes(size.applyAsLong(partition)) + ")")
                .toList();
        return Phrases.naming("The largest partitions: ", largest, ".\n").orElse("");
    }
}
