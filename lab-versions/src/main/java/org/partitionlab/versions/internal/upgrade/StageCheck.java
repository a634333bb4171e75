package org.partitionlab.versions.internal.upgrade;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.partitionlab.support.internal.Phrases;
import org.partitionlab.versions.internal.bridge.ReleaseApi;
import org.partitionlab.versions.internal.bridge.ReleaseClients;
import org.partitionlab.versions.internal.bridge.TrafficCheck;
import org.partitionlab.versions.internal.diff.SettingChanges;

/** All that is looked at after each stage. */
final class StageCheck {
    private final MixedCluster cluster;
    private final ReleaseClients clients;
    private final SettingWatch settings;
    private final TopicChecks topics;
    private final Notebook notes;
    private TrafficCheck traffic = new TrafficCheck(0, 0, 0, 0, Map.of(), Map.of());

    StageCheck(MixedCluster cluster, ReleaseClients clients, List<TopicGroup> groups, ReleaseApi to, Notebook notes) {
        this.cluster = cluster;
        this.clients = clients;
        this.notes = notes;
        settings = new SettingWatch(cluster.admin(), groups, notes);
        topics = new TopicChecks(cluster.admin(), clients, groups, to, notes);
    }

    void run() throws InterruptedException {
        checkTraffic();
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
                        List.of(),
                        List.of(key),
                        "See whether your own cluster has that too."
                                + " --bootstrap-server rehearses with its features and dynamic settings.");
            }
        });
    }

    UpgradeReport.Records records() {
        return new UpgradeReport.Records(traffic.acknowledged(), traffic.lost(), traffic.doubled());
    }

    List<UpgradeReport.ChangedDefault> changedDefaults() {
        return settings.changedDefaults();
    }

    private void checkTraffic() {
        TrafficCheck before = traffic;
        traffic = clients.check();
        noteMore(traffic.lost() - before.lost(), "that Kafka had acknowledged cannot be read");
        noteMore(traffic.doubled() - before.doubled(), "can be read twice");
        noteMore(traffic.aborted() - before.aborted(), "of aborted transactions can be read");
        traffic.stuck().forEach((client, words) -> {
            throw new CannotGoOn("Of the old release's clients, " + client + " makes no progress.", words);
        });
        traffic.errors()
                .forEach((client, words) -> notes.add(
                        Finding.Severity.NOTE,
                        "An error reached " + client + ", which was started again and went on.",
                        words,
                        "Make sure that your applications handle this error."));
    }

    private void noteMore(int count, String what) {
        if (count > 0) {
            notes.add(
                    Finding.Severity.BROKE,
                    Phrases.count(count, "record ", "records ") + what + ".",
                    "",
                    "Rehearse without your settings, to see whether they are the cause, and keep kafka.log.");
        }
    }
}
