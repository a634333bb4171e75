package org.partitionlab.planner.internal.live;

import java.lang.reflect.Method;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.DescribeLogDirsOptions;
import org.apache.kafka.clients.admin.LogDirDescription;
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
        Map<Integer, Throwable> errors) {

    /** Kafka's client has this method from 4.3 on, and the lab builds with earlier ones too. */
    private static final Optional<Method> IS_CORDONED = Stream.of(LogDirDescription.class.getMethods())
            .filter(method -> method.getName().equals("isCordoned"))
            .findFirst();

    static LogDirs read(Connection cluster, Collection<Integer> brokers) {
        var options = new DescribeLogDirsOptions().timeoutMs(cluster.shortLimitMs());
        var replies = cluster.askEach(
                Request.READ_LOG_DIRS,
                admin -> admin.describeLogDirs(brokers, options).descriptions());
        LogDirs read = new LogDirs(new HashMap<>(), new HashMap<>(), new TreeSet<>(), replies.errors());
        replies.values().forEach((broker, folders) -> {
            Map<TopicPartition, Long> held = new HashMap<>();
            folders.values()
                    .forEach(folder -> folder.replicaInfos()
                            .forEach((partition, replica) -> held.merge(partition, replica.size(), Math::max)));
            read.sizes.put(broker, held);
            read.contents.put(
                    broker,
                    folders.entrySet().stream()
                            .filter(folder -> folder.getValue().error() == null)
                            .collect(Collectors.toMap(
                                    Map.Entry::getKey,
                                    folder -> Set.copyOf(
                                            folder.getValue().replicaInfos().keySet()))));
            if (!folders.isEmpty() && folders.values().stream().allMatch(LogDirs::isCordoned)) {
                read.cordoned.add(broker);
            }
        });
        return read;
    }

    long size(int broker, TopicPartition partition) {
        return sizes.getOrDefault(broker, Map.of()).getOrDefault(partition, 0L);
    }

    private static boolean isCordoned(LogDirDescription folder) {
        try {
            return IS_CORDONED.isPresent() && (Boolean) IS_CORDONED.get().invoke(folder);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("LogDirDescription.isCordoned", e);
        }
    }
}
