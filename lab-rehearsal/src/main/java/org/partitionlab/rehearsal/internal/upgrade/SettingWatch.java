package org.partitionlab.rehearsal.internal.upgrade;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.kafka.clients.admin.Config;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.common.config.ConfigResource;
import org.partitionlab.rehearsal.internal.bridge.SettingKind;
import org.partitionlab.rehearsal.internal.diff.SettingChanges;
import org.partitionlab.support.internal.Guarantees;

/** Compares every effective setting, of each topic and of a broker, with what it was at the start. */
final class SettingWatch {
    static final ConfigResource BROKER = new ConfigResource(ConfigResource.Type.BROKER, "1");

    private static final Set<ConfigEntry.ConfigSource> DYNAMIC = Set.of(
            ConfigEntry.ConfigSource.DYNAMIC_BROKER_CONFIG, ConfigEntry.ConfigSource.DYNAMIC_DEFAULT_BROKER_CONFIG);

    private final List<TopicGroup> topics;
    private final Notebook notes;
    private final ChangedDefaults defaults;
    private final Map<ConfigResource, Config> atStart = new HashMap<>();
    private final Set<List<String>> reported = new HashSet<>();

    SettingWatch(List<TopicGroup> topics, Notebook notes, ChangedDefaults defaults) {
        this.topics = topics;
        this.notes = notes;
        this.defaults = defaults;
    }

    /** Whether broker 1 said at the start that the key can be changed while it runs. */
    boolean isDynamic(String key) {
        ConfigEntry entry = requireNonNull(atStart.get(BROKER)).get(key);
        return entry != null && !entry.isReadOnly();
    }

    /** A dynamic setting, such as the one that a new cluster's features bring, wins over the user's file. */
    void noteIfOverridden(String key, String value) {
        ConfigEntry entry = requireNonNull(atStart.get(BROKER)).get(key);
        if (entry != null && DYNAMIC.contains(entry.source()) && !SettingChanges.sameValue(value, valueOf(entry))) {
            String said = key + "=" + entry.value() + ", from " + entry.source();
            notes.add(new Event.Overridden(key, value), Subject.brokerKeys(List.of(key)), said);
        }
    }

    /** {@code now} has each topic and the broker. */
    void compare(Map<ConfigResource, Config> now) {
        now.forEach(atStart::putIfAbsent);
        Map<Change, List<TopicGroup>> changes = new LinkedHashMap<>();
        for (TopicGroup group : topics) {
            changesOf(group.resource(), now)
                    .forEach(change -> changes.computeIfAbsent(change, unused -> new ArrayList<>())
                            .add(group));
        }
        changes.forEach((change, groups) -> report(change, SettingKind.TOPIC, groups));
        changesOf(BROKER, now).forEach(change -> report(change, SettingKind.BROKER, List.of()));
    }

    /** {@code brokerKey} is the brokers' name for the setting, and {@code source} is where it now comes from. */
    private record Change(String key, String brokerKey, String was, String now, String source, boolean ofDefaults) {}

    private List<Change> changesOf(ConfigResource owner, Map<ConfigResource, Config> all) {
        List<Change> changes = new ArrayList<>();
        for (ConfigEntry now : requireNonNull(all.get(owner)).entries()) {
            ConfigEntry was = requireNonNull(atStart.get(owner)).get(now.name());
            // Kafka withholds the value of a secret, and of a key that it does not know.
            if (was != null
                    && !was.isSensitive()
                    && !now.isSensitive()
                    && !now.name().equals(StageCheck.PROBED_KEY)
                    && !SettingChanges.sameValue(valueOf(was), valueOf(now))) {
                String brokerKey = now.synonyms().stream()
                        .filter(synonym -> synonym.source() != ConfigEntry.ConfigSource.DYNAMIC_TOPIC_CONFIG)
                        .map(ConfigEntry.ConfigSynonym::name)
                        .findFirst()
                        .orElse(now.name());
                changes.add(new Change(
                        now.name(),
                        brokerKey,
                        valueOf(was),
                        valueOf(now),
                        now.source().name(),
                        was.isDefault() && now.isDefault()));
            }
        }
        changes.sort(Comparator.comparing(Change::key));
        return changes;
    }

    private static String valueOf(ConfigEntry entry) {
        return Objects.toString(entry.value(), "");
    }

    private void report(Change change, SettingKind kind, List<TopicGroup> groups) {
        // A topic's setting and the brokers' name for it are one change.
        if (notes.isSetAside(change.brokerKey())
                || (change.ofDefaults() && !defaults.isReliedOn(kind, change.key()))
                || !reported.add(List.of(change.brokerKey(), change.was(), change.now()))) {
            return;
        }
        boolean weaker = kind == SettingKind.TOPIC && Guarantees.isWeaker(change.key(), change.was(), change.now());
        if (change.ofDefaults() && !weaker) {
            defaults.add(kind, change.key(), change.was(), change.now());
            return;
        }
        notes.add(
                new Event.SettingChanged(
                        change.key(), change.was(), change.now(), groups.contains(TopicGroup.PLAIN), weaker),
                new Subject(
                        Subject.Type.BROKER_KEY,
                        change.brokerKey(),
                        TopicGroup.membersOf(groups),
                        List.of(change.key())),
                change.brokerKey() + "=" + change.now() + ", from " + change.source());
    }
}
