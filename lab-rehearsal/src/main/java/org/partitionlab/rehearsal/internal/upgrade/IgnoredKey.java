package org.partitionlab.rehearsal.internal.upgrade;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.partitionlab.rehearsal.internal.bridge.ReleaseApi;
import org.partitionlab.rehearsal.internal.bridge.SettingKind;
import org.partitionlab.rehearsal.internal.settings.KnownKeys;
import org.partitionlab.support.internal.Spelling;

/**
 * One of the user's keys that the newer release has no definition of.
 *
 * @param owner {@code broker} or {@code topic}
 * @param key its name
 * @param why whether it was removed, or never existed
 */
public record IgnoredKey(String owner, String key, String why) {
    static List<IgnoredKey> in(UserCluster user, ReleaseApi from, ReleaseApi to) {
        KnownKeys after = new KnownKeys(to);
        Stream<IgnoredKey> ofBrokers = Part.OF_NODES.stream()
                .flatMap(part -> user.settings(part).keySet().stream())
                .filter(key -> !after.reads(key))
                .distinct()
                .map(key -> of(SettingKind.BROKER, key, from, to));
        Set<String> topicKeys = to.settings(SettingKind.TOPIC).keySet();
        Stream<IgnoredKey> ofTopics = user.topics().read().values().stream()
                .flatMap(topic -> topic.settings().keySet().stream())
                .filter(key -> !topicKeys.contains(key))
                .distinct()
                .sorted()
                .map(key -> of(SettingKind.TOPIC, key, from, to));
        return Stream.concat(ofBrokers, ofTopics).toList();
    }

    private static IgnoredKey of(SettingKind kind, String key, ReleaseApi from, ReleaseApi to) {
        Set<String> known = new TreeSet<>(from.settings(kind).keySet());
        if (known.contains(key)) {
            return new IgnoredKey(kind.label(), key, "Removed.");
        }
        known.addAll(to.settings(kind).keySet());
        List<String> forBrokers = kind == SettingKind.BROKER ? to.inheritance().get(key) : null;
        return new IgnoredKey(
                kind.label(),
                key,
                forBrokers == null
                        ? "Unknown to " + from.version() + " too." + Spelling.ifMistyped(key, known)
                        : "A topic's key. The brokers' name for it is " + forBrokers.get(0) + ".");
    }
}
