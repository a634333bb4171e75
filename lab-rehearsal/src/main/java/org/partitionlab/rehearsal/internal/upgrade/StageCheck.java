package org.partitionlab.rehearsal.internal.upgrade;

import static java.util.stream.Collectors.toMap;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.AlterConfigsOptions;
import org.apache.kafka.clients.admin.DescribeConfigsOptions;
import org.apache.kafka.common.config.ConfigResource;
import org.jspecify.annotations.Nullable;
import org.partitionlab.rehearsal.internal.bridge.ReleaseApi;
import org.partitionlab.rehearsal.internal.bridge.ReleaseClients;
import org.partitionlab.rehearsal.internal.bridge.TrafficCheck;

/** All that is looked at after each stage: the clients' records, the settings, and whether topics still work. */
final class StageCheck {
    /** It is changed in each stage, and does no harm. */
    static final String PROBED_KEY = "file.delete.delay.ms";

    private static final int USUAL_DELAY_MS = 60_000;

    private final Cluster cluster;
    private final ReleaseClients clients;
    private final List<TopicGroup> topics;
    private final ReleaseApi to;
    private final Notebook notes;
    private final SettingWatch settings;
    private final Set<List<Object>> failedTopics = new HashSet<>();
    private final Set<String> failedKeys = new HashSet<>();
    private UpgradeReport.@Nullable Records records;
    private TrafficCheck counted = new TrafficCheck(0, true, 0, 0, 0, Map.of(), Map.of());
    private int delay = USUAL_DELAY_MS;

    /** Until the first run has ended. What fails then is no result of the upgrade. */
    private boolean beforeUpgrade = true;

    /** What is tried on each topic. */
    enum Action {
        WRITE_AND_READ("written or read"),
        ALTER("altered");

        final String words;

        Action(String words) {
            this.words = words;
        }
    }

    StageCheck(
            Cluster cluster,
            ReleaseClients clients,
            List<TopicGroup> topics,
            ReleaseApi to,
            Notebook notes,
            ChangedDefaults defaults) {
        this.cluster = cluster;
        this.clients = clients;
        this.topics = topics;
        this.to = to;
        this.notes = notes;
        settings = new SettingWatch(topics, notes, defaults);
    }

    /** What has failed once is not tried again. */
    void run() throws InterruptedException {
        count(clients.check());
        List<ConfigResource> owners = Stream.concat(
                        topics.stream().map(TopicGroup::resource), Stream.of(SettingWatch.BROKER))
                .toList();
        var described = cluster.admin().describeConfigs(owners, new DescribeConfigsOptions().includeSynonyms(true));
        settings.compare(CannotGoOn.unless("read the settings", described.all()));
        List<String> writable =
                stillTried(Action.WRITE_AND_READ).map(TopicGroup::name).toList();
        report(Action.WRITE_AND_READ, clients.writeAndRead(writable));
        report(Action.ALTER, alterTopics());
        for (Map.Entry<String, String> own : cluster.brokers().get(0).own().entrySet()) {
            tryOnBroker(own.getKey(), own.getValue());
        }
        beforeUpgrade = false;
    }

    UpgradeReport.@Nullable Records records() {
        return records;
    }

    private void count(TrafficCheck now) {
        records = new UpgradeReport.Records(notes.stage(), now.acknowledged(), null, null);
        if (now.readToEnd()) {
            records = new UpgradeReport.Records(records.stage(), now.acknowledged(), now.lost(), now.doubled());
            noteIfMore(now.lost(), counted.lost(), Event.Lost::new);
            noteIfMore(now.doubled(), counted.doubled(), Event.Doubled::new);
            noteIfMore(now.aborted(), counted.aborted(), Event.AbortedRead::new);
            counted = now;
        }
        now.stuck().forEach((client, words) -> {
            throw new CannotGoOn(new Event.ClientStuck(client), words);
        });
        now.errors().forEach((client, words) -> notes.add(new Event.ClientError(client), Subject.NONE, words));
    }

    /** A count that grows from stage to stage is one cause. */
    private void noteIfMore(int count, int before, IntFunction<Event> harm) {
        if (count > before) {
            Event event = harm.apply(count);
            notes.add(
                    event,
                    new Subject(Subject.Type.RECORDS, Wording.of(event).kind().name()),
                    "");
        }
    }

    /** Returns Kafka's refusals, by topic. */
    private Map<String, String> alterTopics() throws InterruptedException {
        List<AlterConfigOp> change = Cluster.change(PROBED_KEY, Integer.toString(delay++));
        var replies = cluster.admin()
                .incrementalAlterConfigs(
                        stillTried(Action.ALTER).collect(toMap(TopicGroup::resource, group -> change)));
        Map<String, String> refusals = new HashMap<>();
        for (var reply : replies.values().entrySet()) {
            KafkaWords.refusalOf(reply.getValue())
                    .ifPresent(words -> refusals.put(reply.getKey().name(), words));
        }
        return refusals;
    }

    private Stream<TopicGroup> stillTried(Action action) {
        return topics.stream().filter(group -> !failedTopics.contains(List.of(action, group.name())));
    }

    private void report(Action action, Map<String, String> errors) {
        Event event = new Event.TopicsFail(action, errors.containsKey(TopicGroup.PLAIN.name()), beforeUpgrade);
        for (TopicGroup group : topics) {
            String words = errors.get(group.name());
            if (words != null) {
                failedTopics.add(List.of(action, group.name()));
                notes.add(event, Subject.topicAtFault(group, words, to), words);
                if (beforeUpgrade) {
                    String why = "Not fully tried, since they cannot be " + action.words + " even before the upgrade";
                    notes.account().leftOut(Part.TOPICS, group.members(), why);
                }
            }
        }
    }

    /** It only asks, and changes nothing. */
    private void tryOnBroker(String key, String value) throws InterruptedException {
        if (beforeUpgrade) {
            settings.noteIfOverridden(key, value);
        }
        if (failedKeys.contains(key) || !settings.isDynamic(key)) {
            return;
        }
        var asked = cluster.admin()
                .incrementalAlterConfigs(
                        Map.of(SettingWatch.BROKER, Cluster.change(key, value)),
                        new AlterConfigsOptions().validateOnly(true));
        KafkaWords.refusalOf(asked.all()).ifPresent(words -> {
            failedKeys.add(key);
            if (!beforeUpgrade) {
                notes.add(new Event.BrokerRefuses(key, value), Subject.brokerKeys(List.of(key)), words);
            }
        });
    }
}
