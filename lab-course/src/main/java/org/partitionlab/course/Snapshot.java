package org.partitionlab.course;

import java.util.List;
import org.apache.kafka.common.Uuid;
import org.partitionlab.layout.Partition;

/**
 * A topic at one moment.
 *
 * @param topic its name
 * @param id its id, which a topic that is deleted and created again does not keep
 * @param partitions its partitions, by number
 * @param records its records, partition by partition
 */
public record Snapshot(String topic, Uuid id, List<Partition> partitions, List<Message> records) {}
