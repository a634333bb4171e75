package org.partitionlab.rehearsal.internal.upgrade;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Future;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.common.config.ConfigResource;
import org.partitionlab.rehearsal.internal.bridge.ReleaseApi;
import org.partitionlab.rehearsal.internal.bridge.SettingKind;

/**
 * Finds by trial which topics stop a broker, for when Kafka's words name nothing. It takes the topics' own settings
 * away, and gives them back half by half. Unlike deleting topics, that keeps the harmless ones in the rehearsal.
 */
record TopicSearch(Cluster cluster, RolledNode broker, ReleaseApi release) {
    /**
     * The topics with which the broker does not start, and those whose settings Kafka refuses to take back. They are
     * left with no settings. None are returned if the broker does not start even when no topic has any.
     */
    List<TopicGroup> culpritsAmong(List<TopicGroup> topics) throws InterruptedException {
        if (topics.isEmpty()) {
            return List.of();
        }
        takeSettings(topics);
        return cluster.restart(broker, release).isPresent() ? List.of() : narrow(topics);
    }

    /** The broker is known to fail with these topics' settings, and to start without them. */
    private List<TopicGroup> narrow(List<TopicGroup> topics) throws InterruptedException {
        if (topics.size() == 1) {
            return topics;
        }
        int middle = topics.size() / 2;
        List<TopicGroup> culprits = new ArrayList<>();
        for (List<TopicGroup> half : List.of(topics.subList(0, middle), topics.subList(middle, topics.size()))) {
            // A broker that runs would meet the settings in another way than one that starts.
            cluster.stop(broker);
            if (KafkaWords.refusalOf(alter(half, true)).isPresent()
                    || cluster.restart(broker, release).isPresent()) {
                takeSettings(half);
                culprits.addAll(narrow(half));
            }
        }
        return culprits;
    }

    private void takeSettings(List<TopicGroup> topics) throws InterruptedException {
        CannotGoOn.unless("take topics' settings away", alter(topics, false));
    }

    /** A key that the release does not know stays, since it could not be given back. */
    private Future<Void> alter(List<TopicGroup> topics, boolean give) {
        Set<String> known = release.settings(SettingKind.TOPIC).keySet();
        Map<ConfigResource, Collection<AlterConfigOp>> changes = new HashMap<>();
        for (TopicGroup group : topics) {
            changes.put(
                    group.resource(),
                    group.topic().settings().entrySet().stream()
                            .filter(own -> known.contains(own.getKey()))
                            .flatMap(own -> Cluster.change(own.getKey(), give ? own.getValue() : null).stream())
                            .toList());
        }
        return cluster.admin().incrementalAlterConfigs(changes).all();
    }
}
