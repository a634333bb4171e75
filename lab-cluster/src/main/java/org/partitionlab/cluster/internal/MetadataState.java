package org.partitionlab.cluster.internal;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.config.ConfigResource;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;

/**
 * What the controller knew after one batch of its log. States share every part that did not change between them.
 *
 * @param time when the controller wrote the batch
 * @param brokers the registered brokers, by id
 * @param topics the topics, by name
 * @param settings the dynamic settings of each topic or broker that has any
 * @param followsGap whether it is a snapshot, which stands for batches that the controller has deleted
 */
public record MetadataState(
        Instant time,
        Map<Integer, Registration> brokers,
        Map<String, Topic> topics,
        Map<ConfigResource, Map<String, String>> settings,
        boolean followsGap) {

    /**
     * A broker as the controller knows it. Each start has a higher epoch. It is {@code stopping} once it hands over.
     */
    public record Registration(Broker broker, long epoch, boolean stopping) {}

    /** A topic's id, and its partitions by number. */
    public record Topic(Uuid id, List<Partition> partitions) {}

    public Layout layout() {
        return new Layout(
                brokers.values().stream().map(Registration::broker).toList(),
                topics.values().stream()
                        .flatMap(topic -> topic.partitions().stream())
                        .toList());
    }
}
