package org.partitionlab.versions.internal.upgrade;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.partitionlab.support.internal.Spelling;
import org.partitionlab.versions.internal.bridge.ReleaseApi;
import org.partitionlab.versions.internal.bridge.SettingKind;

/**
 * One of the user's keys that the newer release has no definition of.
 *
 * @param owner {@code broker} or {@code topic}
 * @param key its name
 * @param why whether it was removed, or never existed
 */
public record IgnoredKey(String owner, String key, String why) {
    static List<IgnoredKey> in(UserCluster user, List<TopicGroup> topics, ReleaseApi from, ReleaseApi to) {
        Set<String> before = from.settings(SettingKind.BROKER).keySet();
        Set<String> topicKeys = to.settings(SettingKind.TOPIC).keySet();
        Stream<IgnoredKey> ofBrokers = user.allSettings().stream()
                .flatMap(settings -> settings.unknownTo(to).stream())
                .map(key -> new IgnoredKey(
                        "broker",
                        key,
                        before.contains(key)
                                ? "Removed."
                                : "Unknown to " + from.version() + " too." + Spelling.didYouMean(key, before)));
        Stream<IgnoredKey> ofTopics = topics.stream()
                .flatMap(group -> group.topic().settings().keySet().stream())
                .filter(key -> !topicKeys.contains(key))
                .map(key -> new IgnoredKey("topic", key, "Removed."));
        return Stream.concat(ofBrokers, ofTopics).distinct().toList();
    }
}
