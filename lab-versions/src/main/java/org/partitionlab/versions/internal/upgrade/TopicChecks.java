package org.partitionlab.versions.internal.upgrade;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AlterConfigsOptions;
import org.partitionlab.versions.internal.bridge.ReleaseApi;
import org.partitionlab.versions.internal.bridge.ReleaseClients;
import org.partitionlab.versions.internal.bridge.SettingKind;

/** Writes, reads and alters each topic, and asks whether the brokers' own settings can still be altered. */
final class TopicChecks {
    /** It is changed in each stage, and does no harm. */
    static final String PROBED_KEY = "file.delete.delay.ms";

    private static final int USUAL_DELAY_MS = 60_000;

    private final Admin admin;
    private final ReleaseClients clients;
    private final List<TopicGroup> topics;
    private final ReleaseApi to;
    private final Notebook notes;
    private final Set<List<String>> failed = new HashSet<>();
    private int round;

    TopicChecks(Admin admin, ReleaseClients clients, List<TopicGroup> topics, ReleaseApi to, Notebook notes) {
        this.admin = admin;
        this.clients = clients;
        this.topics = topics;
        this.to = to;
        this.notes = notes;
    }

    /** What fails in the first round is no result of the upgrade. What has failed once is not tried again. */
    void run(Map<String, String> brokerSettings) throws InterruptedException {
        String write = "written or read";
        report(
                write,
                clients.writeAndRead(stillTried(write).map(TopicGroup::name).toList()));

        String alter = "altered";
        var changes = admin.incrementalAlterConfigs(stillTried(alter)
                .collect(Collectors.toMap(
                        TopicGroup::resource, group -> Replies.change(PROBED_KEY, "" + (USUAL_DELAY_MS + round)))));
        Map<String, String> refusals = new HashMap<>();
        for (var reply : changes.values().entrySet()) {
            Replies.refusal(reply.getValue())
                    .ifPresent(words -> refusals.put(reply.getKey().name(), words));
        }
        report(alter, refusals);

        for (Map.Entry<String, String> setting : brokerSettings.entrySet()) {
            tryOnBroker(setting.getKey(), setting.getValue());
        }
        round++;
    }

    private Stream<TopicGroup> stillTried(String action) {
        return topics.stream().filter(group -> !failed.contains(List.of(action, group.name())));
    }

    private void report(String action, Map<String, String> errors) {
        // Topics whose errors name the same keys are one finding.
        Map<List<String>, List<TopicGroup>> byKeys = topics.stream()
                .filter(group -> errors.containsKey(group.name()))
                .collect(Collectors.groupingBy(
                        group -> KafkaWords.keysIn(
                                errors.getOrDefault(group.name(), ""),
                                group.topic().settings().keySet()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        byKeys.forEach((keys, groups) -> {
            groups.forEach(group -> failed.add(List.of(action, group.name())));
            String words = errors.getOrDefault(groups.get(0).name(), "");
            String which = groups.contains(TopicGroup.PLAIN) ? "Topics with no settings of their own" : "These topics";
            notes.add(
                    round == 0 ? Finding.Severity.NOTE : Finding.Severity.BROKE,
                    which
                            + (round == 0
                                    ? " cannot be " + action + " even before the upgrade."
                                    : " can no longer be " + action + "."),
                    words,
                    TopicGroup.membersOf(groups),
                    keys,
                    round == 0 ? "The later stages do not try that." : Advice.mend(SettingKind.TOPIC, keys, to));
        });
    }

    /** It only asks, and changes nothing. */
    private void tryOnBroker(String key, String value) throws InterruptedException {
        if (failed.contains(List.of(key))) {
            return;
        }
        Optional<String> refusal = Replies.refusal(admin.incrementalAlterConfigs(
                        Map.of(SettingWatch.BROKER, Replies.change(key, value)),
                        new AlterConfigsOptions().validateOnly(true))
                .all());
        refusal.ifPresent(words -> failed.add(List.of(key)));
        if (refusal.isPresent() && round > 0) {
            notes.add(
                    Finding.Severity.NOTE,
                    "A single running broker can no longer be given " + key + "=" + value + ".",
                    refusal.get(),
                    List.of(),
                    List.of(key),
                    "Change any script that does so.");
        }
    }
}
