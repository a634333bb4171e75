package org.partitionlab.planner.internal.live;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.apache.kafka.common.TopicPartition;

/**
 * What the brokers say of their disks.
 *
 * @param sizes by broker, the bytes that it has of each partition
 * @param contents by broker, the partitions in each of its working directories
 * @param cordoned the brokers whose directories are all cordoned
 * @param errors by broker, why it did not say
 */
record LogDirs(
        Map<Integer, Map<TopicPartition, Long>> sizes,
        Map<Integer, Map<String, Set<TopicPartition>>> contents,
        SortedSet<Integer> cordoned,
        Map<Integer, Failure> errors) {

    static LogDirs of(Cluster.Replies<Integer, List<Cluster.LogDir>> replies) {
        LogDirs read = new LogDirs(new HashMap<>(), new HashMap<>(), new TreeSet<>(), replies.errors());
        replies.values().forEach((broker, dirs) -> {
            Map<TopicPartition, Long> held = new HashMap<>();
            Map<String, Set<TopicPartition>> working = new HashMap<>();
            for (Cluster.LogDir dir : dirs) {
                dir.sizes().forEach((partition, size) -> held.merge(partition, size, Math::max));
                if (dir.working()) {
                    working.put(dir.path(), dir.sizes().keySet());
                }
            }
            read.sizes.put(broker, held);
            read.contents.put(broker, working);
            if (!dirs.isEmpty() && dirs.stream().allMatch(Cluster.LogDir::cordoned)) {
                read.cordoned.add(broker);
            }
        });
        return read;
    }

    long size(int broker, TopicPartition partition) {
        return sizes.getOrDefault(broker, Map.of()).getOrDefault(partition, 0L);
    }
}
