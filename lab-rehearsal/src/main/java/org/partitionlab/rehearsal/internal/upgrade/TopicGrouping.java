package org.partitionlab.rehearsal.internal.upgrade;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.partitionlab.rehearsal.internal.bridge.ReleaseApi;
import org.partitionlab.rehearsal.internal.bridge.SettingKind;
import org.partitionlab.rehearsal.internal.diff.SettingChanges;

/** Works out which settings are each topic's own, and which topics stand in for the others. */
final class TopicGrouping {
    static final int MOST_KINDS = 300;

    /** Before the name of a topic that cannot be created under its own. */
    static final String STAND_IN = "rehearsal-as-";

    /** No client may write to Kafka's internal topics, so one of another name has their settings. */
    private static final Pattern NEEDS_OTHER_NAME =
            Pattern.compile("__(consumer_offsets|transaction_state|share_group_state|cluster_metadata)|rehearsal-.*");

    private static final Pattern OF_ITS_OWN_CLUSTER = Pattern.compile(
            "(leader|follower)\\.replication\\.throttled\\.replicas|remote\\..*|local\\.retention\\..*");

    private final ReleaseApi from;
    private final ReleaseApi to;
    private final Account account;
    private final Map<String, UserCluster.Topic> own = new TreeMap<>();

    TopicGrouping(UserCluster user, ReleaseApi from, ReleaseApi to, Notebook notes) {
        this.from = from;
        this.to = to;
        account = notes.account();
        Map<String, String> inherited = user.topics().showInherited() ? inheritedFrom(user) : Map.of();
        user.topics().read().forEach((name, topic) -> {
            Map<String, String> settings = new TreeMap<>(topic.settings());
            inherited.forEach((key, value) -> {
                if (settings.containsKey(key) && SettingChanges.sameValue(value, settings.getOrDefault(key, ""))) {
                    settings.remove(key);
                    account.topicsKeyDifferently(name, key, "As inherited, wherever the value is the brokers'");
                    notes.remark("A topic's value that the brokers' settings explain was taken as inherited. The text"
                            + " of --describe cannot prove this: the topic may set the same value itself."
                            + " --bootstrap-server reads which it is.");
                }
            });
            own.put(name, new UserCluster.Topic(topic.factor(), settings));
        });
        if (user.topics().showInherited() && user.brokers().entries().isEmpty()) {
            notes.remark("Every value that --describe shows was taken as the topic's own, though it may be inherited."
                    + " Give --settings too.");
        }
    }

    /** Kafka's tool shows an inherited value only if the brokers set it under the name with the same unit. */
    private Map<String, String> inheritedFrom(UserCluster user) {
        Map<String, String> brokers = user.brokers().inForce();
        Map<String, String> inherited = new HashMap<>();
        from.inheritance().forEach((key, names) -> {
            String value = brokers.get(names.get(0));
            if (value != null) {
                inherited.put(key, value);
            }
        });
        return inherited;
    }

    /** By name, with no setting that they inherit. */
    Map<String, UserCluster.Topic> topics() {
        return own;
    }

    /**
     * Topics are alike if they have the same factor, keys and values. Sizes and times, of four digits or more, need
     * only be accepted or refused alike by each release.
     */
    List<TopicGroup> groups() {
        Map<Object, TopicGroup> groups = new LinkedHashMap<>();
        own.forEach((name, topic) -> {
            UserCluster.Topic fitted = fitted(name, topic);
            Map<String, Object> likeness = new HashMap<>();
            fitted.settings()
                    .forEach((key, value) -> likeness.put(
                            key,
                            value.matches("\\d{4,}")
                                    ? List.of(
                                            from.accepts(SettingKind.TOPIC, key, value),
                                            to.accepts(SettingKind.TOPIC, key, value))
                                    : value));
            String standIn = NEEDS_OTHER_NAME.matcher(name).matches() ? STAND_IN + name : name;
            groups.computeIfAbsent(
                            List.of(fitted.factor(), likeness),
                            unused -> new TopicGroup(standIn, fitted, new ArrayList<>()))
                    .members()
                    .add(name);
        });
        List<TopicGroup> ranked = groups.values().stream()
                .sorted(Comparator.comparing(
                                (TopicGroup group) -> group.refusedBy(to).isEmpty())
                        .thenComparing(group -> -group.members().size()))
                .toList();
        account.leftOut(
                Part.TOPICS,
                TopicGroup.membersOf(ranked.stream().skip(MOST_KINDS).toList()),
                "They are beyond the limit of " + MOST_KINDS + " kinds, so only their values were validated");
        return ranked.stream().limit(MOST_KINDS).toList();
    }

    private UserCluster.Topic fitted(String name, UserCluster.Topic topic) {
        Set<String> known = from.settings(SettingKind.TOPIC).keySet();
        Map<String, String> used = new TreeMap<>();
        topic.settings().forEach((key, value) -> {
            if (!known.contains(key)) {
                account.topicsKeyLeftOut(name, key, from.version() + " has no such setting");
            } else if (OF_ITS_OWN_CLUSTER.matcher(key).matches()) {
                account.topicsKeyLeftOut(name, key, "They belong to your own cluster (throttles, tiered storage)");
            } else {
                used.put(key, value);
            }
        });
        if (topic.factor() > Node.BROKERS.size()) {
            account.differently(Part.TOPICS, List.of(name), "They have 3 replicas here, since there are three brokers");
        }
        return new UserCluster.Topic(Math.min(topic.factor(), Node.BROKERS.size()), used);
    }
}
