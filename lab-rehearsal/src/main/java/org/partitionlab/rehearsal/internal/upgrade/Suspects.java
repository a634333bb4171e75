package org.partitionlab.rehearsal.internal.upgrade;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.partitionlab.rehearsal.internal.bridge.ReleaseApi;
import org.partitionlab.rehearsal.internal.settings.KeyNames;

/**
 * What to set aside after one failed start.
 *
 * @param words Kafka's
 * @param topics none if the node's own settings are suspected
 * @param keys those that the words name
 */
record Suspects(String words, List<TopicGroup> topics, List<String> keys) {
    enum Blame {
        UNKNOWN,
        SETTINGS,
        NAMED_TOPICS,
        SEARCHED_TOPICS
    }

    /**
     * The node's own keys that the words name, or else the topics that have a named key, first those whose value the
     * release refuses.
     */
    static Suspects in(String words, Set<String> ownKeys, List<TopicGroup> held, ReleaseApi release) {
        List<String> own = KeyNames.in(words, ownKeys);
        if (!own.isEmpty()) {
            return new Suspects(words, List.of(), own);
        }
        List<Function<TopicGroup, Collection<String>>> evidence = List.of(
                group -> group.refusedBy(release),
                group -> group.topic().settings().keySet());
        for (Function<TopicGroup, Collection<String>> keysOf : evidence) {
            List<TopicGroup> named = held.stream()
                    .filter(group -> !KeyNames.in(words, keysOf.apply(group)).isEmpty())
                    .toList();
            if (!named.isEmpty()) {
                return new Suspects(words, named, KeyNames.in(words, keysOf.apply(named.get(0))));
            }
        }
        return new Suspects(words, List.of(), List.of());
    }

    Blame blame() {
        if (topics.isEmpty()) {
            return keys.isEmpty() ? Blame.UNKNOWN : Blame.SETTINGS;
        }
        return keys.isEmpty() ? Blame.SEARCHED_TOPICS : Blame.NAMED_TOPICS;
    }

    List<Subject> subjects(ReleaseApi release) {
        return topics.isEmpty()
                ? List.of(Subject.brokerKeys(keys))
                : topics.stream()
                        .map(group -> Subject.topicAtFault(group, words, release))
                        .toList();
    }
}
