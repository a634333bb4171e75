package org.partitionlab.rehearsal.internal.upgrade;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AlterConfigsOptions;
import org.partitionlab.rehearsal.internal.bridge.ReleaseApi;
import org.partitionlab.rehearsal.internal.bridge.ReleaseClients;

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
    private final Advisor advisor;
    private final Set<List<String>> failed = new HashSet<>();
    private int round;

    TopicChecks(
            Admin admin,
            ReleaseClients clients,
            List<TopicGroup> topics,
            ReleaseApi to,
            Notebook notes,
            Advisor advisor) {
        this.admin = admin;
        this.clients = clients;
        this.topics = topics;
        this.to = to;
        this.notes = notes;
        this.advisor = advisor;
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
        for (TopicGroup group : topics) {
            String words = errors.get(group.name());
            if (words == null) {
                continue;
            }
            failed.add(List.of(action, group.name()));
            String which = errors.containsKey(TopicGroup.PLAIN.name())
                    ? "Topics, even those with no settings of their own,"
                    : "These topics";
            Subject subject = Subject.topicAtFault(group, words, to);
            if (round > 0) {
                notes.add(
                        Finding.Severity.BROKE,
                        which + " can no longer be " + action + ".",
                        words,
                        subject,
                        advisor.mendTopics(subject));
            } else {
                String what = "cannot be " + action + " even before the upgrade";
                notes.add(
                        Finding.Severity.NOTE,
                        which + " " + what + ".",
                        words,
                        subject,
                        Advice.of("The later stages do not try that."));
                notes.account().leftOut(Part.TOPICS, group.members(), "Not fully tried, since they " + what);
            }
        }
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
                    Subject.brokerKeys(List.of(key)),
                    Advice.of("Change any script that does so."));
        }
    }
}
