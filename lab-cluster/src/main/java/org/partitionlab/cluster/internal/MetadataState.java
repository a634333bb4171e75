package org.partitionlab.cluster.internal;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.acl.AclBinding;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.quota.ClientQuotaEntity;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;
import org.partitionlab.layout.Surroundings;

/**
 * What the controller knew after one batch of its log. States share every part that did not change between them.
 *
 * @param time when the controller wrote the batch
 * @param brokers the registered brokers, by id
 * @param topics the topics, by name
 * @param settings the dynamic settings of each topic or broker that has any
 * @param access what concerns clients, and the features
 * @param electedUncleanly the partitions that this batch gave a leader which may lack records
 * @param followsGap whether it is a snapshot, which stands for batches that the controller has deleted
 */
public record MetadataState(
        Instant time,
        Map<Integer, Registration> brokers,
        Map<String, Topic> topics,
        Map<ConfigResource, Map<String, String>> settings,
        Access access,
        Set<TopicPartition> electedUncleanly,
        boolean followsGap) {

    /**
     * A broker as the controller knows it. Each start has a higher epoch. It is {@code stopping} once it hands over.
     */
    public record Registration(Broker broker, long epoch, boolean stopping) {}

    /** A topic's id, its partitions by number, and for each of those the id of each broker's log directory. */
    public record Topic(Uuid id, List<Partition> partitions, Map<Integer, Map<Integer, Uuid>> disks) {}

    /** Each part is as in {@code ClusterMoment}. */
    public record Access(
            Map<ClientQuotaEntity, Map<String, Double>> quotas,
            Set<AclBinding> acls,
            Map<String, Integer> credentials,
            Map<String, Short> features) {
        public static final Access NONE = new Access(Map.of(), Set.of(), Map.of(), Map.of());
    }

    /** The same state at a later time, to which no batch has led. */
    public MetadataState stillAt(Instant later) {
        return new MetadataState(later, brokers, topics, settings, access, Set.of(), false);
    }

    public Layout layout(Surroundings surroundings) {
        return new Layout(
                brokers.values().stream().map(Registration::broker).toList(),
                topics.values().stream()
                        .flatMap(topic -> topic.partitions().stream())
                        .toList(),
                surroundings);
    }
}
