package org.partitionlab.rehearsal.internal.upgrade;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.jspecify.annotations.Nullable;
import org.partitionlab.rehearsal.internal.bridge.ReleaseApi;
import org.partitionlab.rehearsal.internal.bridge.ReleaseClients;
import org.partitionlab.rehearsal.internal.diff.SettingChanges;

/** All that is looked at after each stage. */
final class StageCheck {
    private final MixedCluster cluster;
    private final ReleaseClients clients;
    private final SettingWatch settings;
    private final TopicChecks topics;
    private final Notebook notes;
    private final TrafficTally traffic;

    StageCheck(
            MixedCluster cluster,
            ReleaseClients clients,
            List<TopicGroup> groups,
            ReleaseApi to,
            Notebook notes,
            Advisor advisor,
            ChangedDefaults defaults) {
        this.cluster = cluster;
        this.clients = clients;
        this.notes = notes;
        settings = new SettingWatch(cluster.admin(), groups, notes, advisor, defaults);
        topics = new TopicChecks(cluster.admin(), clients, groups, to, notes, advisor);
        traffic = new TrafficTally(notes);
    }

    void run() throws InterruptedException {
        traffic.take(clients.check());
        settings.compare();
        Map<String, String> alterable = new TreeMap<>(cluster.brokers().get(0).own());
        alterable.keySet().removeIf(key -> {
            ConfigEntry entry = settings.brokerAtStart().get(key);
            return entry == null || entry.isReadOnly();
        });
        topics.run(alterable);
    }

    /** A dynamic setting, such as the one that a new cluster's features bring, wins over the user's file. */
    void noteOverridden() {
        cluster.brokers().get(0).own().forEach((key, value) -> {
            ConfigEntry entry = settings.brokerAtStart().get(key);
            if (entry != null
                    && entry.source().name().startsWith("DYNAMIC")
                    && !SettingChanges.sameValue(value, "" + entry.value())) {
                notes.add(
                        Finding.Severity.NOTE,
                        "Your " + key + "=" + value + " is not in force even before the upgrade.",
                        key + "=" + entry.value() + ", from " + entry.source(),
                        Subject.brokerKeys(List.of(key)),
                        Advice.of("See whether your own cluster has that too."
                                + " --bootstrap-server rehearses with its features and dynamic settings."));
            }
        });
    }

    UpgradeReport.@Nullable Records records() {
        return traffic.records();
    }
}
