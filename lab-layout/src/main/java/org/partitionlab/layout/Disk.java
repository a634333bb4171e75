package org.partitionlab.layout;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.kafka.clients.admin.LogDirDescription;

/**
 * One log directory of a broker.
 *
 * @param broker the broker's id
 * @param path its entry in {@code log.dirs}
 * @param failed whether the broker has taken it offline
 * @param measured whether the broker has told what it holds. If not, the sizes are 0, and no copy in flight is known
 * @param replicas what it holds, in order of topic, then number
 */
public record Disk(int broker, String path, boolean failed, boolean measured, List<Replica> replicas) {

    /**
     * One replica on a disk.
     *
     * @param topic the topic's name
     * @param partition the partition's number
     * @param bytes the size of its log
     * @param arriving whether it is a copy in flight from another disk of the same broker
     */
    public record Replica(String topic, int partition, long bytes, boolean arriving) {

        /** The name that Kafka uses, such as {@code orders-2}. */
        public String name() {
            return topic + "-" + partition;
        }
    }

    public Disk {
        replicas = replicas.stream()
                .sorted(Comparator.comparing(Replica::topic).thenComparingInt(Replica::partition))
                .toList();
    }

    /** One broker's disks in order of path, from its answer to {@code describeLogDirs}. */
    public static List<Disk> from(int broker, Map<String, LogDirDescription> described) {
        // Kafka describes a failed disk as an empty one, with an error.
        return new TreeMap<>(described)
                .entrySet().stream()
                        .map(disk -> new Disk(
                                broker,
                                disk.getKey(),
                                disk.getValue().error() != null,
                                disk.getValue().error() == null,
                                disk.getValue().replicaInfos().entrySet().stream()
                                        .map(held -> new Replica(
                                                held.getKey().topic(),
                                                held.getKey().partition(),
                                                held.getValue().size(),
                                                held.getValue().isFuture()))
                                        .toList()))
                        .toList();
    }

    /** The size of all that it holds. */
    public long bytes() {
        return replicas.stream().mapToLong(Replica::bytes).sum();
    }
}
