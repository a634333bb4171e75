package org.partitionlab.rehearsal.internal.upgrade;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.config.ConfigResource;
import org.partitionlab.rehearsal.internal.bridge.ReleaseApi;
import org.partitionlab.rehearsal.internal.bridge.SettingKind;

/**
 * Topics with like settings, for which one stands in the rehearsal.
 *
 * @param name the topic that is really created
 * @param topic its factor and settings
 * @param members the user's topics that it stands for
 */
record TopicGroup(String name, UserCluster.Topic topic, List<String> members) {
    /** It has no settings of its own, and so shows what every topic inherits. */
    static final TopicGroup PLAIN =
            new TopicGroup("rehearsal-defaults", new UserCluster.Topic(Node.BROKERS.size(), Map.of()), List.of());

    static List<String> membersOf(Collection<TopicGroup> groups) {
        return groups.stream()
                .flatMap(group -> group.members().stream())
                .sorted()
                .toList();
    }

    /** Its keys whose values lie outside this release's ranges. */
    List<String> refusedBy(ReleaseApi release) {
        return topic.settings().entrySet().stream()
                .filter(setting -> !release.accepts(SettingKind.TOPIC, setting.getKey(), setting.getValue()))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Broker 1 holds every topic, so the first broker to be rolled meets them all. */
    NewTopic newTopic() {
        return new NewTopic(
                        name,
                        Map.of(
                                0,
                                Node.BROKERS.stream()
                                        .limit(topic.factor())
                                        .map(Node::id)
                                        .toList()))
                .configs(topic.settings());
    }

    ConfigResource resource() {
        return new ConfigResource(ConfigResource.Type.TOPIC, name);
    }
}
