package org.partitionlab.drills;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.errors.ApiException;
import org.apache.kafka.common.errors.RetriableException;
import org.awaitility.Awaitility;
import org.partitionlab.cluster.ClusterMoment;
import org.partitionlab.cluster.CommandResult;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.course.Check;
import org.partitionlab.course.Draw;
import org.partitionlab.course.MayChange;
import org.partitionlab.course.Stage;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;

/** What every drill does: it builds a cluster from the seed, runs applications on it, hands over, and judges. */
final class Incident implements AutoCloseable {
    /** Otherwise Kafka would repair some incidents by itself, after five minutes. */
    static final String NO_ELECTIONS = "auto.leader.rebalance.enable=false";

    /**
     * Under a throttle, Kafka lets one fetch through whenever it has forgotten the last. With this it remembers for
     * hours.
     */
    static final String LONG_MEMORY = "replication.quota.window.size.seconds=900";

    private static final List<String> NAMES = List.of(
            "orders",
            "payments",
            "invoices",
            "shipments",
            "clicks",
            "bookings",
            "readings",
            "refunds",
            "messages",
            "scans");

    /** Harmless, and there to be noticed. */
    private static final List<Map<String, String>> ODDITIES = List.of(
            Map.of("max.message.bytes", "2000000"),
            Map.of("segment.ms", "86400000"),
            Map.of("retention.ms", "2592000000"),
            Map.of("message.timestamp.type", "LogAppendTime"));

    final Draw draw;
    final Applications apps;

    /** All brokers, in an order that the seed decides. */
    final List<Integer> brokers;

    private final Check check;
    private final Deque<String> names;
    private final Map<String, Integer> factors = new TreeMap<>();
    private final List<NewTopic> planned = new ArrayList<>();
    private MayChange permitted = MayChange.NOTHING;

    Incident(Check check) {
        this.check = check;
        draw = check.draw();
        names = new ArrayDeque<>(draw.someOf(NAMES.size(), NAMES));
        brokers =
                draw.someOf(check.cluster().brokerIds().size(), check.cluster().brokerIds());
        apps = new Applications(check);
        check.runsApplications(apps::command);
    }

    /** The broker that the incident is about. */
    int culprit() {
        return brokers.get(0);
    }

    List<Integer> others() {
        return brokers.subList(1, brokers.size());
    }

    /** Lists of this factor that go round these brokers. */
    static List<List<Integer>> spread(int partitions, int factor, List<Integer> brokers) {
        return IntStream.range(0, partitions)
                .mapToObj(first -> IntStream.range(first, first + factor)
                        .mapToObj(at -> brokers.get(at % brokers.size()))
                        .toList())
                .toList();
    }

    /** The drills' one way to wait. It looks on this thread, as a consumer needs, and for at most a minute. */
    static void await(String what, Callable<Boolean> condition) {
        Awaitility.await(what)
                .dontCatchUncaughtExceptions()
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(10))
                .atMost(Duration.ofMinutes(1))
                .until(condition);
    }

    static String assignment(List<List<Integer>> lists) {
        return lists.stream()
                .map(list -> list.stream().map(String::valueOf).collect(joining(":")))
                .collect(joining(","));
    }

    /** Plans a topic that is meant to have this factor, and returns its name. {@link #create} creates it. */
    String topic(int factor, List<List<Integer>> lists, Map<String, String> settings) {
        Map<String, String> all = new HashMap<>(settings);
        if (planned.isEmpty() || (planned.size() == 1 && draw.between(0, 1) == 1)) {
            all.putAll(draw.oneOf(ODDITIES));
        }
        return topic(names.remove(), factor, lists, all);
    }

    String topic(String name, int factor, List<List<Integer>> lists, Map<String, String> settings) {
        Map<Integer, List<Integer>> byNumber = new HashMap<>();
        lists.forEach(list -> byNumber.put(byNumber.size(), list));
        planned.add(new NewTopic(name, byNumber).configs(settings));
        factors.put(name, factor);
        return name;
    }

    /** Creates the planned topics, each with some records and a producer that goes on writing. */
    void create() {
        Stage.resultOf(check.cluster().admin().createTopics(planned).all());
        for (NewTopic topic : planned) {
            if (!topic.name().startsWith("__")) {
                apps.produceTo(topic.name());
            }
        }
        apps.writeToEachPartition(draw.between(5, 20));
    }

    /** With {@link #throttleTopic}, this sets what {@code --execute --throttle} would have set. */
    void throttleBrokers(long bytesPerSecond) {
        Map<ConfigResource, Collection<AlterConfigOp>> changes = new HashMap<>();
        brokers.stream()
                .filter(check.cluster()::isRunning)
                .forEach(id -> changes.put(
                        new ConfigResource(ConfigResource.Type.BROKER, "" + id),
                        bothSides("rate", "" + bytesPerSecond)));
        Stage.resultOf(check.cluster().admin().incrementalAlterConfigs(changes).all());
    }

    /**
     * Call this after writing a backlog. Else the healthy followers use up their quota on it, and stop fetching at the
     * next change of the leader epoch, when they do not know yet that they are in sync.
     */
    void throttleTopic(String topic) {
        alter(topic, bothSides("replicas", "*"));
    }

    /** Starts a stopped broker. With its old registration, Kafka would let it in only once its session had run out. */
    void startAtOnce(int broker) {
        Stage.resultOf(check.cluster().admin().unregisterBroker(broker).all());
        check.cluster().startBroker(broker);
    }

    void set(String topic, String key, int value) {
        alter(topic, List.of(setting(key, "" + value)));
    }

    private void alter(String topic, Collection<AlterConfigOp> changes) {
        Stage.resultOf(check.cluster()
                .admin()
                .incrementalAlterConfigs(Map.of(new ConfigResource(ConfigResource.Type.TOPIC, topic), changes))
                .all());
    }

    private static AlterConfigOp setting(String key, String value) {
        return new AlterConfigOp(new ConfigEntry(key, value), AlterConfigOp.OpType.SET);
    }

    private static List<AlterConfigOp> bothSides(String what, String value) {
        return Stream.of("leader", "follower")
                .map(side -> setting(side + ".replication.throttled." + what, value))
                .toList();
    }

    /** Lets every partition move, for an incident in which each is healthy and the whole is uneven. */
    void isAboutBalance() {
        permit(may ->
                may.butReplicas(MayChange.ANY_TOPIC).butDetours().because("An even order may take a second try."));
    }

    /** Adds to what a repair may change. */
    void permit(UnaryOperator<MayChange> more) {
        permitted = more.apply(permitted);
    }

    /** The topics of the incident. A consumer of the student's may have made Kafka create another. */
    Layout layout() {
        return check.layout().only(factors.keySet().toArray(String[]::new));
    }

    /** Shows the symptom, and returns once the student has finished and has done no harm on the way. */
    void handOver(String symptom, int copiesNeeded) {
        apps.command("start");
        if (!check.byHand()) {
            check.say("A colleague writes: \"%s\"", symptom);
        }
        check.query(whatARepairMayChange(), lab -> {
            Methods.ANSWERS.repair(lab, symptom);
            // Before the lab waits for moves, since this one would never end.
            if (!throttles().isEmpty()) {
                requireNoMoveWaitingForALaggard();
            }
            return true;
        });
        check.requireNoDamage();
        for (String topic : apps.topics()) {
            long lost = apps.lostFrom(topic);
            check.require(lost == 0, "%d records of %s are gone, which Kafka had acknowledged.", lost, topic);
        }
        check.requireCopiesAtMost(copiesNeeded, "On a real cluster, each copy can take hours.");
    }

    /** What is broken may be mended. All else must stay. */
    private MayChange whatARepairMayChange() {
        MayChange may = permitted
                .butLiftingThrottles()
                .butLeaders(MayChange.ANY_TOPIC)
                .because("A preferred election is a usual end to a repair.")
                .butRestarts()
                .because("A clean restart is a fair thing to try.")
                .butPausingApplications()
                .because("Some repairs are safe only while the applications are stopped.")
                .butMoreThreadsForAWhile()
                .because("More threads are a usual way to speed up a repair.");
        for (Map.Entry<String, Integer> topic : factors.entrySet()) {
            may = may.withFactor(topic.getKey(), topic.getValue());
            for (Partition partition : check.layout().partitions(topic.getKey())) {
                if (isBroken(partition, topic.getValue())) {
                    may = may.butReplicas(partition.topic(), partition.number());
                }
            }
        }
        for (Broker broker : check.layout().brokers()) {
            if (!broker.live()) {
                may = may.butStartOf(broker.id());
            }
        }
        return may;
    }

    /** Not by its ISR, since a healthy replica may still be catching up when the student begins. */
    private boolean isBroken(Partition partition, int factor) {
        LabCluster cluster = check.cluster();
        return partition.replicas().size() != factor
                || partition.replicas().stream()
                        .anyMatch(id -> !cluster.brokerIds().contains(id) || !cluster.isRunning(id))
                || (partition.replicas().contains(culprit())
                        && check.ownSettings(partition.topic()).keySet().stream()
                                .anyMatch(key -> key.contains(".throttled.")));
    }

    /** Such a move loses nothing, but under a throttle the check would wait for it in vain. */
    private void requireNoMoveWaitingForALaggard() {
        for (Partition partition : check.layout().partitions()) {
            List<Integer> lagging = partition.target().stream()
                    .filter(broker -> !partition.isr().contains(broker))
                    .toList();
            check.require(
                    !partition.moving() || !partition.adding().isEmpty() || lagging.isEmpty(),
                    "Your plan gives %s the replicas %s, and of those, %s is not in sync."
                            + " Kafka makes that move wait until it has caught up, and it is still waiting.",
                    partition.name(),
                    partition.target(),
                    lagging);
        }
    }

    /** Says only what the colleague would say, since the cause is for the student to find. */
    void requireGone(boolean gone, String symptom) {
        check.require(gone, "The symptom is still there: %s", symptom);
    }

    /** Gives replicas that can catch up the time to do so. */
    void settle() {
        if (throttles().isEmpty()
                && check.layout().partitions().stream()
                        .noneMatch(partition -> partition.leader() == Partition.NO_LEADER)) {
            check.cluster().awaitInSync();
        }
    }

    boolean allInSync() {
        return check.layout().partitions().stream()
                .allMatch(partition ->
                        partition.isr().size() == partition.replicas().size());
    }

    /** The last requirements, and then the debrief's first half. Its second half is in the drill's README.adoc. */
    void debrief(String cause, Object... arguments) {
        check.require(
                throttles().isEmpty(),
                "The symptom is gone, but a throttle is left on. It would slow down the next repair: %s.",
                throttles().stream().findFirst().orElse(""));
        requireWritable();
        check.debrief("The cause: " + cause, arguments);
        List<String> changes = check.results().stream()
                .filter(CommandResult::succeeded)
                .map(CommandResult::command)
                .filter(command -> command.matches("(?s)(broker|controller st|net heal|apps"
                        + " st[oa][pr]|kafka-leader-election).*|.*--(alter|execute|verify|cancel).*"))
                .toList();
        check.debrief(
                "What you did%s:\n%s",
                check.copies() == 0
                        ? ""
                        : ", which began " + check.copies() + (check.copies() == 1 ? " copy" : " copies"),
                String.join("\n", changes));
    }

    private void requireWritable() {
        try {
            apps.writeToEachPartition(1);
        } catch (ApiException refused) {
            if (refused instanceof RetriableException) {
                throw refused;
            }
            check.require(
                    false, "The symptom is gone, but Kafka now refuses a producer's records: %s", refused.getMessage());
        }
    }

    List<String> throttles() {
        List<ClusterMoment> history = check.cluster().history();
        return history.get(history.size() - 1).settings().entrySet().stream()
                .flatMap(owner -> owner.getValue().entrySet().stream()
                        .filter(setting -> setting.getKey().contains(".throttled.")
                                && !setting.getValue().isEmpty())
                        .map(setting -> setting.getKey() + " on " + nameOf(owner.getKey())))
                .sorted()
                .toList();
    }

    private static String nameOf(ConfigResource owner) {
        return owner.isDefault() ? "all brokers" : owner.type().name().toLowerCase(Locale.ROOT) + " " + owner.name();
    }

    @Override
    public void close() {
        apps.command("stop");
    }
}
