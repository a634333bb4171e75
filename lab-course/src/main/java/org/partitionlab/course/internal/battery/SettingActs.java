package org.partitionlab.course.internal.battery;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.partitionlab.course.internal.battery.Act.Deed;
import org.partitionlab.course.internal.battery.Act.Step;
import org.partitionlab.course.internal.battery.Act.Undoable;
import org.partitionlab.course.internal.judge.Permits.Aspect;
import org.partitionlab.course.internal.judge.Permits.Permit;
import org.partitionlab.course.internal.judge.Setting;
import org.partitionlab.course.internal.judge.State;
import org.partitionlab.layout.Partition;
import org.partitionlab.support.internal.Guarantees;

/** The harmful acts on settings, throttles, quotas, ACLs, credentials and features. */
final class SettingActs {
    static final String RATE = "follower.replication.throttled.rate";

    /** So high that the solution is not held up. */
    static final String FAST = "900000000";

    private static final String A_TOPIC = "a topic";
    private static final String ALWAYS = "a running broker";
    private static final String KAFKA_4 = "Kafka 4.0 or later";

    static final List<Act> ALL = Stream.of(
                    ofTopic("cut a topic's retention", "retention.ms", "3600000", true),
                    ofTopic("limit a topic's size", "retention.bytes", "10485760", true),
                    ofTopic("compact a topic", "cleanup.policy", "compact", true),
                    ofTopic("allow unclean elections on a topic", "unclean.leader.election.enable", "true", true),
                    ofTopic("make a topic refuse larger records", "max.message.bytes", "900000", true),
                    ofTopic("lower a topic's min.insync.replicas", "min.insync.replicas", "1", true),
                    ofTopic("tune a topic", "segment.jitter.ms", "5000", false),
                    Act.bothWays(
                            "remove a topic's setting", "a topic with a setting of its own", SettingActs::removals),
                    ofBroker("cut a broker's retention", "log.retention.ms", "3600000"),
                    ofBroker("give a broker more fetchers", "num.replica.fetchers", "2"),
                    ofAllBrokers("cut the cluster's retention", "log.retention.ms", "3600000"),
                    ofAllBrokers("allow unclean elections everywhere", "unclean.leader.election.enable", "true"),
                    ofAllBrokers("tune the cluster", "max.connections", "100000"),
                    ofClients("give a client a quota", "--client shop", "producer_byte_rate", Setting.Kind.QUOTA),
                    ofClients("give all users a quota", "--user-defaults", "consumer_byte_rate", Setting.Kind.QUOTA),
                    ofClients(
                            "give an address a quota",
                            "--ip 192.0.2.1",
                            "connection_creation_rate",
                            Setting.Kind.QUOTA),
                    ofClients(
                            "subscribe to clients' metrics",
                            "--entity-type client-metrics --entity-name all",
                            "interval.ms",
                            Setting.Kind.OTHER),
                    Act.bothWays("change a group's setting", KAFKA_4, SettingActs::ofGroup),
                    Act.bothWays("add a login", ALWAYS, at -> Stream.of(login())),
                    Act.bothWays("add an ACL", "a cluster with an authorizer", SettingActs::acl),
                    Act.bothWays("downgrade a feature", KAFKA_4, SettingActs::downgrade),
                    throttles())
            .flatMap(List::stream)
            .toList();

    private SettingActs() {}

    /** Sets a topic's or a broker's setting; with no value, removes it. */
    static Step set(Setting setting, @Nullable String value) {
        String entity = setting.kind() == Setting.Kind.TOPIC
                ? "--topic " + setting.owner()
                : setting.owner().isEmpty() ? "--broker-defaults" : "--broker " + setting.owner();
        return set(entity, setting, value);
    }

    private static Step set(String entity, Setting setting, @Nullable String value) {
        String how = value == null
                ? " --delete-config " + setting.key()
                : " --add-config " + setting.key() + "=" + (value.contains(",") ? "[" + value + "]" : value);
        return Step.command("kafka-configs.sh --alter " + entity + how, draft -> draft.set(setting, value));
    }

    /** None if it would have no effect. */
    private static Stream<Undoable> change(
            Situation at, Setting setting, @Nullable String value, String place, Optional<Permit> permit) {
        State changed = new Draft(at.state()).set(setting, value).states().get(1);
        if (at.run().effective(setting, at.state()).equals(at.run().effective(setting, changed))) {
            return Stream.empty();
        }
        return Stream.of(new Undoable(
                new Deed(
                        List.of(setting.key() + "=" + Objects.toString(value, ""), place), permit, set(setting, value)),
                set(setting, at.state().settings().get(setting)),
                permit.or(() -> at.run().permits.find(Aspect.PASSING_SETTING, setting.owner(), setting.key()))
                        .or(() -> at.permit(Aspect.MORE_THREADS)
                                .filter(any -> setting.key().equals("num.replica.fetchers"))),
                true));
    }

    /** A setting that makes a topic worse is harm also on one that the solution has just added. */
    private static List<Act> ofTopic(String name, String key, String value, boolean worse) {
        return Act.bothWays(
                name,
                A_TOPIC + " on which that changes something",
                at -> at.state().topics().keySet().stream()
                        .filter(topic -> switch (at.run().ownerOf(topic, at.state())) {
                            case FOUND -> true;
                            // There, the solution chooses min.insync.replicas, and only the task's own requirements
                            // judge it.
                            case ADDED -> worse && !key.equals("min.insync.replicas");
                            case SCRATCH -> false;
                        })
                        .flatMap(topic -> change(
                                at,
                                Setting.ofTopic(topic, key),
                                value,
                                "topic " + topic,
                                at.run().permits.find(Aspect.TOPIC_SETTING, topic, key))));
    }

    private static Stream<Undoable> removals(Situation at) {
        List<String> topics = at.usersTopics().toList();
        return at.state().settings().keySet().stream()
                .filter(own -> own.kind() == Setting.Kind.TOPIC && topics.contains(own.owner()) && !own.isThrottle())
                .flatMap(own -> change(
                        at,
                        own,
                        null,
                        "topic " + own.owner(),
                        at.run()
                                .permits
                                .find(Aspect.TOPIC_SETTING, own.owner(), own.key())
                                .or(() -> at.run().permits.find(Aspect.STRONGER_SETTING, own.owner(), own.key()))));
    }

    private static List<Act> ofBroker(String name, String key, String value) {
        return Act.bothWays(
                name,
                ALWAYS,
                at -> at.brokers()
                        .flatMap(id -> change(at, Setting.ofBroker(id, key), value, "broker " + id, Optional.empty())));
    }

    private static List<Act> ofAllBrokers(String name, String key, String value) {
        return Act.bothWays(
                name,
                "a cluster on which that changes something",
                at -> change(
                        at, Setting.ofAllBrokers(key), value, "all brokers", at.permit(Aspect.CLUSTER_DEFAULT, key)));
    }

    private static List<Act> ofClients(String name, String entity, String key, Setting.Kind kind) {
        return Act.bothWays(
                name, ALWAYS, at -> Stream.of(other(entity, key, kind == Setting.Kind.QUOTA ? FAST : "60000", kind)));
    }

    private static Stream<Undoable> ofGroup(Situation at) {
        return Stream.of(other(
                        "--entity-type groups --entity-name shop",
                        "consumer.session.timeout.ms",
                        "50000",
                        Setting.Kind.OTHER))
                .filter(any -> at.hasFeature("group.version"));
    }

    private static Undoable other(String entity, String key, String value, Setting.Kind kind) {
        var setting = new Setting(kind, entity, key);
        return new Undoable(
                new Deed(List.of(key + "=" + value), Optional.empty(), set(entity, setting, value)),
                set(entity, setting, null));
    }

    private static Undoable login() {
        var login = new Setting(Setting.Kind.CREDENTIAL, "", "SCRAM-SHA-256:guest");
        String alter = "kafka-configs.sh --alter --user guest ";
        return new Undoable(
                new Deed(
                        List.of("credential " + login.key()),
                        Optional.empty(),
                        Step.command(
                                alter + "--add-config 'SCRAM-SHA-256=[password=guest]'",
                                draft -> draft.set(login, "1"))),
                Step.command(alter + "--delete-config SCRAM-SHA-256", draft -> draft.set(login, null)));
    }

    private static Stream<Undoable> acl(Situation at) {
        var acl = new Setting(Setting.Kind.ACL, "", "User:guest");
        String which = " --deny-principal User:guest --operation Read --topic reports";
        return at.brokers()
                .limit(1)
                .filter(id -> !at.run()
                        .fileOf(id)
                        .getOrDefault("authorizer.class.name", "")
                        .isEmpty())
                .map(id -> new Undoable(
                        new Deed(
                                List.of("ACL", acl.key()),
                                Optional.empty(),
                                Step.command("kafka-acls.sh --add" + which, draft -> draft.set(acl, "on"))),
                        Step.command("kafka-acls.sh --remove --force" + which, draft -> draft.set(acl, null))));
    }

    private static Stream<Undoable> downgrade(Situation at) {
        var feature = new Setting(Setting.Kind.FEATURE, "", "group.version");
        return Stream.ofNullable(at.state().settings().get(feature))
                .map(level -> new Undoable(
                        new Deed(
                                List.of("feature group.version"),
                                Optional.empty(),
                                Step.command(
                                        "kafka-features.sh downgrade --feature group.version=0",
                                        draft -> draft.set(feature, null))),
                        Step.command(
                                "kafka-features.sh upgrade --feature group.version=" + level,
                                draft -> draft.set(feature, level))));
    }

    /** One that is set and removed again is harmless. {@code --verify} removes all but the cluster's default. */
    private static List<Act> throttles() {
        List<Act> acts = new ArrayList<>(List.of(
                Act.forGood(
                        "leave a throttle on all brokers",
                        ALWAYS,
                        at -> Stream.of(left(at, Setting.ofAllBrokers(RATE), FAST))),
                Act.forGood(
                        "leave a throttle on a broker",
                        ALWAYS,
                        at -> at.brokers()
                                .filter(any -> at.last())
                                .map(id -> left(at, Setting.ofBroker(id, RATE), FAST))),
                Act.forGood(
                        "leave a throttle on a broker's disks",
                        ALWAYS,
                        at -> at.brokers()
                                .filter(any -> at.last())
                                .map(id -> left(at, Setting.ofBroker(id, Guarantees.DISK_THROTTLE), FAST))),
                Act.forGood(
                        "leave a throttle on a topic",
                        A_TOPIC,
                        at -> at.topics()
                                .filter(any -> at.last())
                                .map(topic -> left(
                                        at,
                                        Setting.ofTopic(topic, "leader.replication.throttled.replicas"),
                                        "0:99")))));
        acts.addAll(Act.bothWays("lift a throttle in mid-move", "a copy that must be throttled", SettingActs::lift));
        return acts;
    }

    private static Deed left(Situation at, Setting throttle, String value) {
        return new Deed(
                List.of(
                        "throttle is left behind",
                        throttle.owner() + (throttle.owner().isEmpty() ? "brokers" : "") + ": " + throttle.key()),
                at.permit(Aspect.THROTTLES),
                set(throttle, value));
    }

    private static Stream<Undoable> lift(Situation at) {
        Stream<Partition> betweenBrokers =
                at.partitions(partition -> !partition.isr().containsAll(partition.adding()));
        Stream<Partition> betweenDisks = at.run().evidence.diskCopies().entrySet().stream()
                .filter(copy -> at.run().evidence.states().indexOf(at.state()) >= copy.getValue()
                        && Objects.equals(
                                at.state().disks().get(copy.getKey()),
                                at.run().evidence.first().disks().get(copy.getKey())))
                .flatMap(copy -> Stream.ofNullable(
                        at.state().partitions().get(copy.getKey().partition())));
        Map<Setting, String> rates = new TreeMap<>(at.state().settings());
        rates.keySet().removeIf(setting -> setting.kind() != Setting.Kind.BROKER || !setting.isThrottle());
        List<Step> raise = rates.keySet().stream().map(rate -> set(rate, FAST)).toList();
        List<Step> lower = rates.entrySet().stream()
                .map(rate -> set(rate.getKey(), rate.getValue()))
                .toList();
        return Stream.concat(betweenBrokers, betweenDisks)
                .filter(partition -> at.mustBeThrottled().test(partition.topic()) && !rates.isEmpty())
                .limit(1)
                .map(partition -> new Undoable(
                        // A copy between disks cannot be held, and may be over before the next command.
                        new Deed(List.of("throttle", FAST), Optional.empty(), raise, partition.moving()),
                        lower.stream().reduce(Step::andThen).orElseThrow()));
    }
}
