package org.partitionlab.rehearsal.internal.upgrade;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.partitionlab.rehearsal.internal.bridge.ReleaseApi;
import org.partitionlab.rehearsal.internal.bridge.SettingDefinition;
import org.partitionlab.rehearsal.internal.bridge.SettingKind;
import org.partitionlab.rehearsal.internal.diff.SettingChanges;
import org.partitionlab.rehearsal.internal.settings.GivenSettings;

/**
 * The defaults that change for the user's brokers. Those are not the lab's: it leaves some of the user's keys out, and
 * sets some that the user does not.
 */
final class ChangedDefaults {
    private final Set<String> usersKeys;
    private final Map<String, List<String>> inheritance;
    private final Set<UpgradeReport.ChangedDefault> changes = new LinkedHashSet<>();

    ChangedDefaults(GivenSettings brokers, ReleaseApi from) {
        usersKeys = brokers.inForce().keySet();
        inheritance = from.inheritance();
    }

    /** Whether the user sets it under none of its names. */
    boolean isReliedOn(SettingKind kind, String key) {
        List<String> names = kind == SettingKind.TOPIC
                ? inheritance.getOrDefault(key, List.of())
                : inheritance.values().stream()
                        .filter(synonyms -> synonyms.contains(key))
                        .findFirst()
                        .orElse(List.of(key));
        return names.stream().noneMatch(usersKeys::contains);
    }

    void add(SettingKind kind, String key, String was, String now) {
        if (isReliedOn(kind, key) && !SettingChanges.sameValue(was, now)) {
            changes.add(new UpgradeReport.ChangedDefault(kind.label(), key, was, now));
        }
    }

    /** No running broker shows the default of a key that the lab sets, so it is taken from the definitions. */
    void addHiddenBy(
            Collection<String> pinned, Map<String, SettingDefinition> before, Map<String, SettingDefinition> after) {
        for (String key : new TreeSet<>(pinned)) {
            SettingDefinition was = before.get(key);
            SettingDefinition now = after.get(key);
            if (was != null && now != null) {
                add(SettingKind.BROKER, key, was.defaultValue(), now.defaultValue());
            }
        }
    }

    List<UpgradeReport.ChangedDefault> all() {
        return List.copyOf(changes);
    }
}
