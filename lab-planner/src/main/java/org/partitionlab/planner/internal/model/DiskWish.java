package org.partitionlab.planner.internal.model;

import java.util.Comparator;
import org.apache.kafka.common.TopicPartition;

/** An entry of {@code log_dirs} other than {@code "any"}: where a broker is to hold its replica of a partition. */
public record DiskWish(String topic, int partition, int broker, String path) {

    static final Comparator<DiskWish> ORDER = Comparator.comparing(DiskWish::topic)
            .thenComparingInt(DiskWish::partition)
            .thenComparingInt(DiskWish::broker);

    public static DiskWish of(TopicPartition partition, Disk.Id disk) {
        return new DiskWish(partition.topic(), partition.partition(), disk.broker(), disk.path());
    }

    public TopicPartition topicPartition() {
        return new TopicPartition(topic, partition);
    }

    public Disk.Id disk() {
        return new Disk.Id(broker, path);
    }

    /** The partition's name, such as {@code orders-2}. */
    public String name() {
        return topic + "-" + partition;
    }

    /** Such as {@code orders-2 on broker 1}. */
    public String replica() {
        return name() + " on broker " + broker;
    }
}
