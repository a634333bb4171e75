package org.partitionlab.course.internal.judge;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.apache.kafka.common.config.ConfigResource;
import org.partitionlab.cluster.ClusterMoment;
import org.partitionlab.course.internal.judge.Permits.Aspect;

/** Finds a setting of a topic or a broker that an answer changed, though its task does not allow that. */
final class SettingDamage {

    private SettingDamage() {}

    static Optional<String> in(List<ClusterMoment> history, Permits allowed) {
        ClusterMoment first = history.get(0);
        ClusterMoment last = history.get(history.size() - 1);
        // Any setting but a throttle counts even if it is put back, since Kafka may have acted on it meanwhile.
        return between(first, last, key -> true, allowed)
                .or(() -> history.stream()
                        .flatMap(moment -> between(first, moment, key -> !isThrottle(key), allowed)
                                .or(() -> harmful(first, moment, last, allowed))
                                .stream())
                        .findFirst());
    }

    /** Where the answer may choose a topic's settings, it must still not put the records at risk. */
    private static Optional<String> harmful(
            ClusterMoment first, ClusterMoment then, ClusterMoment last, Permits allowed) {
        return last.layout().topics().stream()
                .filter(topic -> then.topicId(topic).equals(last.topicId(topic)))
                .filter(topic -> !TopicDamage.KAFKAS_OWN.contains(topic) && !allowed.allows(Aspect.OLD_RECORDS, topic))
                .map(topic -> new ConfigResource(ConfigResource.Type.TOPIC, topic))
                .flatMap(topic -> {
                    Map<String, String> changed = new HashMap<>(then.settings().getOrDefault(topic, Map.of()));
                    first.settings().getOrDefault(topic, Map.of()).forEach(changed::remove);
                    return HarmfulSettings.in(changed, nameOf(topic)).stream();
                })
                .findFirst();
    }

    private static Optional<String> between(
            ClusterMoment first, ClusterMoment later, Predicate<String> keys, Permits allowed) {
        SortedSet<ConfigResource> owners = new TreeSet<>(Comparator.comparing(SettingDamage::nameOf));
        owners.addAll(first.settings().keySet());
        owners.addAll(later.settings().keySet());
        for (ConfigResource owner : owners) {
            if (owner.type() == ConfigResource.Type.TOPIC
                    && !first.topicId(owner.name()).equals(later.topicId(owner.name()))) {
                continue;
            }
            Map<String, String> before = first.settings().getOrDefault(owner, Map.of());
            Map<String, String> after = later.settings().getOrDefault(owner, Map.of());
            SortedSet<String> all = new TreeSet<>(before.keySet());
            all.addAll(after.keySet());
            for (String key : all) {
                String was = before.getOrDefault(key, "");
                String now = after.getOrDefault(key, "");
                if (!was.equals(now) && keys.test(key) && !isAllowed(owner, key, allowed)) {
                    return Optional.of(describe(owner, key, was, now));
                }
            }
        }
        return Optional.empty();
    }

    private static boolean isAllowed(ConfigResource owner, String key, Permits allowed) {
        if (isThrottle(key) && allowed.allows(Aspect.THROTTLES)) {
            return true;
        }
        if (owner.type() == ConfigResource.Type.TOPIC) {
            return allowed.allows(Aspect.TOPIC_SETTING, owner.name(), key);
        }
        return owner.isDefault()
                ? allowed.allows(Aspect.CLUSTER_DEFAULT, key)
                : allowed.allows(Aspect.RETIREMENT, owner.name());
    }

    private static String describe(ConfigResource owner, String key, String was, String now) {
        if (isThrottle(key) && was.isEmpty()) {
            return "A throttle is left behind on " + nameOf(owner) + ": " + key + "=" + now
                    + ". It would slow down later copies. Once every move is complete, --verify removes it.";
        }
        String did = now.isEmpty() ? "removed " + key + "=" + was + " from " : "set " + key + "=" + now + " on ";
        return "Your answer " + did + nameOf(owner) + ". The task does not ask for that.";
    }

    private static boolean isThrottle(String key) {
        return key.contains(".replication.throttled.") || key.equals(MoveRules.BETWEEN_DISKS);
    }

    private static String nameOf(ConfigResource owner) {
        String type = owner.type().name().toLowerCase(Locale.ROOT);
        return owner.isDefault() ? "all " + type + "s" : type + " " + owner.name();
    }
}
