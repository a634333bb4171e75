package org.partitionlab.rehearsal.internal.upgrade;

import java.util.List;
import java.util.stream.Stream;
import org.partitionlab.rehearsal.internal.bridge.ReleaseApi;
import org.partitionlab.rehearsal.internal.settings.KeyNames;

/**
 * What a finding is about. Its type and name are the cause, and all that is seen of one cause is one finding.
 *
 * @param type what is at fault
 * @param name which one; empty if that is not known
 * @param topics the user's topics that it concerns
 * @param keys the settings that it concerns
 */
record Subject(Type type, String name, List<String> topics, List<String> keys) {
    static final Subject NONE = brokerKeys(List.of());

    enum Type {
        BROKER_KEY,
        TOPIC_KEY,
        CLASS,
        FEATURE,
        RECORDS
    }

    Subject(Type type, String name) {
        this(type, name, List.of(), List.of());
    }

    static Subject brokerKeys(List<String> keys) {
        return new Subject(Type.BROKER_KEY, keys.isEmpty() ? "" : keys.get(0), List.of(), keys);
    }

    static Subject topicKeys(List<String> keys, List<String> topics) {
        return new Subject(Type.TOPIC_KEY, keys.isEmpty() ? "" : keys.get(0), topics, keys);
    }

    /** A value that the release refuses is the cause even if Kafka's words name nothing. */
    static Subject topicAtFault(TopicGroup group, String words, ReleaseApi release) {
        List<String> named = KeyNames.in(words, group.topic().settings().keySet());
        return topicKeys(
                named.isEmpty() ? group.refusedBy(release).stream().limit(1).toList() : named, group.members());
    }

    Subject and(Subject other) {
        return new Subject(type, name, union(topics, other.topics), union(keys, other.keys));
    }

    private static List<String> union(List<String> some, List<String> more) {
        return Stream.concat(some.stream(), more.stream()).distinct().sorted().toList();
    }
}
