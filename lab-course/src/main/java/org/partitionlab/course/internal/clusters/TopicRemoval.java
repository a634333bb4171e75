package org.partitionlab.course.internal.clusters;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.common.config.ConfigResource;
import org.partitionlab.cluster.ClusterMoment;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.support.internal.KafkaReply;

/**
 * Deletes topics so that their names can be used again. A broker that starts replays the metadata log in one go. If
 * that has a topic's creation and its deletion, Kafka keeps the topic's settings, and on this broker they apply to the
 * next topic of that name.
 */
public final class TopicRemoval {
    private TopicRemoval() {}

    /** Removes their settings first. */
    public static void delete(LabCluster cluster, List<String> topics) {
        List<ClusterMoment> history = cluster.history();
        Map<ConfigResource, Collection<AlterConfigOp>> removals = new HashMap<>();
        history.get(history.size() - 1).settings().forEach((owner, settings) -> {
            if (owner.type() == ConfigResource.Type.TOPIC && topics.contains(owner.name())) {
                removals.put(
                        owner,
                        settings.keySet().stream()
                                .map(key -> new AlterConfigOp(new ConfigEntry(key, ""), AlterConfigOp.OpType.DELETE))
                                .toList());
            }
        });
        if (!removals.isEmpty()) {
            KafkaReply.get(cluster.admin().incrementalAlterConfigs(removals).all());
        }
        KafkaReply.get(cluster.admin().deleteTopics(topics).all());
    }

    /** Whether anyone has deleted a topic while it had settings. */
    static boolean leftSettings(List<ClusterMoment> history) {
        return IntStream.range(1, history.size())
                .anyMatch(at -> history.get(at - 1).settings().keySet().stream()
                        .anyMatch(owner -> owner.type() == ConfigResource.Type.TOPIC
                                && history.get(at).topicId(owner.name()).isEmpty()));
    }
}
