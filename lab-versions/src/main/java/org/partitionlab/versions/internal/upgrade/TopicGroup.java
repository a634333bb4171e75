package org.partitionlab.versions.internal.upgrade;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.config.ConfigResource;
import org.partitionlab.versions.internal.bridge.ReleaseApi;
import org.partitionlab.versions.internal.bridge.SettingKind;

/**
 * Topics with like settings, for which one stands in the rehearsal.
 *
 * @param name the topic that is really created
 * @param topic its factor and settings
 * @param members the user's topics that it stands for
 */
record TopicGroup(String name, UserCluster.Topic topic, List<String> members) {
    static final int MOST = 300;

    /** It has no settings of its own, and so shows what every topic inherits. */
    static final TopicGroup PLAIN = new TopicGroup(
            "rehearsal-defaults", new UserCluster.Topic(MixedCluster.BROKERS.size(), Map.of()), List.of());

    private static final Pattern OF_ITS_OWN_CLUSTER = Pattern.compile(
            "(leader|follower)\\.replication\\.throttled\\.replicas|remote\\..*|local\\.retention\\..*");

    /**
     * Topics are alike if they have the same factor, keys and values. Sizes and times, of four digits or more, need
     * only be accepted or refused alike by each release.
     */
    static List<TopicGroup> of(Map<String, UserCluster.Topic> topics, ReleaseApi from, ReleaseApi to, Notebook notes) {
        Set<String> known = from.settings(SettingKind.TOPIC).keySet();
        Set<String> dropped = new TreeSet<>();
        Map<Object, TopicGroup> groups = new LinkedHashMap<>();
        new TreeMap<>(topics).forEach((name, topic) -> {
            if (name.startsWith("__")) {
                return;
            }
            Map<String, String> used = new TreeMap<>(topic.settings());
            used.keySet()
                    .removeIf(key -> !known.contains(key)
                            || OF_ITS_OWN_CLUSTER.matcher(key).matches());
            topic.settings().keySet().stream()
                    .filter(key -> !used.containsKey(key))
                    .forEach(dropped::add);
            Map<String, Object> likeness = new HashMap<>();
            used.forEach((key, value) -> likeness.put(
                    key,
                    value.matches("\\d{4,}")
                            ? List.of(
                                    from.accepts(SettingKind.TOPIC, key, value),
                                    to.accepts(SettingKind.TOPIC, key, value))
                            : value));
            int factor = Math.min(topic.factor(), MixedCluster.BROKERS.size());
            groups.computeIfAbsent(
                            List.of(factor, likeness),
                            unused -> new TopicGroup(name, new UserCluster.Topic(factor, used), new ArrayList<>()))
                    .members()
                    .add(name);
        });
        notes.leftOut(
                "Topics' settings that belong to your own cluster, or that " + from.version() + " does not know",
                dropped);
        notes.leftOut(
                "Kafka's internal topics",
                topics.keySet().stream()
                        .filter(name -> name.startsWith("__"))
                        .sorted()
                        .toList());
        List<TopicGroup> ranked = groups.values().stream()
                .sorted(Comparator.comparing(
                                (TopicGroup group) -> group.refusedBy(to).isEmpty())
                        .thenComparing(group -> -group.members().size()))
                .toList();
        notes.leftOut(
                "Topics beyond the limit of " + MOST + " kinds",
                membersOf(ranked.stream().skip(MOST).toList()));
        return ranked.stream().limit(MOST).toList();
    }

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
        return new NewTopic(name, Map.of(0, MixedCluster.BROKERS.subList(0, topic.factor()))).configs(topic.settings());
    }

    ConfigResource resource() {
        return new ConfigResource(ConfigResource.Type.TOPIC, name);
    }
}
