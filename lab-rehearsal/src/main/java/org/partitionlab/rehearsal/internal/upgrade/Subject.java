package org.partitionlab.rehearsal.internal.upgrade;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.partitionlab.rehearsal.internal.bridge.ReleaseApi;
import org.partitionlab.rehearsal.internal.bridge.SettingKind;
import org.partitionlab.rehearsal.internal.settings.KeyNames;

/**
 * What a finding is about. All that is seen of one cause is one finding.
 *
 * @param kind whose the cause is
 * @param cause the key or the feature at fault; empty if none is known
 * @param topics the user's topics that it concerns
 * @param keys the settings that it concerns
 */
record Subject(SettingKind kind, String cause, List<String> topics, List<String> keys) {
    static final Subject NONE = brokerKeys(List.of());

    static Subject brokerKeys(List<String> keys) {
        return new Subject(SettingKind.BROKER, keys.isEmpty() ? "" : keys.get(0), List.of(), keys);
    }

    static Subject feature(String name) {
        return new Subject(SettingKind.BROKER, name, List.of(), List.of());
    }

    static Subject topicKeys(List<String> keys, List<String> topics) {
        return new Subject(SettingKind.TOPIC, keys.isEmpty() ? "" : keys.get(0), topics, keys);
    }

    /** A value that the release refuses is the cause even if Kafka's words name nothing. */
    static Subject topicAtFault(TopicGroup group, String words, ReleaseApi release) {
        List<String> named = KeyNames.in(words, group.topic().settings().keySet());
        return topicKeys(
                named.isEmpty() ? group.refusedBy(release).stream().limit(1).toList() : named, group.members());
    }

    /** One for each cause. */
    static Collection<Subject> topicsAtFault(List<TopicGroup> groups, String words, ReleaseApi release) {
        Map<String, Subject> byCause = new LinkedHashMap<>();
        groups.stream()
                .map(group -> topicAtFault(group, words, release))
                .forEach(subject -> byCause.merge(subject.cause(), subject, Subject::and));
        return byCause.values();
    }

    Subject and(Subject other) {
        return new Subject(kind, cause, union(topics, other.topics), union(keys, other.keys));
    }

    private static List<String> union(List<String> some, List<String> more) {
        return Stream.concat(some.stream(), more.stream()).distinct().sorted().toList();
    }
}
