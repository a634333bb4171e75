package org.partitionlab.exercises.racks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.partitionlab.course.MayChange.NOTHING;
import static org.partitionlab.exercises.racks.Methods.ANSWERS;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.cluster.ClusterMoment;
import org.partitionlab.cluster.Terminal;
import org.partitionlab.course.Check;
import org.partitionlab.course.Exercise;
import org.partitionlab.course.MayChange;
import org.partitionlab.course.Scene;
import org.partitionlab.course.Task;
import org.partitionlab.course.Walkthrough;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;

@Exercise(brokers = 4)
class RacksTest {
    private static final List<Integer> BROKERS = List.of(1, 2, 3, 4);
    private static final String WRITE = "kafka-console-producer.sh --topic %s --sync --message-send-max-retries 0";

    @Walkthrough
    void walkthrough(Scene scene) {
        scene.step("Four brokers in three racks");
        scene.run("new-cluster 4 1:broker.rack=east 2:broker.rack=east 3:broker.rack=west 4:broker.rack=north"
                + " replica.selector.class=org.apache.kafka.common.replica.RackAwareReplicaSelector");
        scene.bash("kafka-broker-api-versions.sh --bootstrap-server localhost:9092 |\n  grep -o 'id:"
                + " [0-9]* rack: [a-z]*' | sort");

        scene.step("Kafka places by rack");
        scene.run("kafka-topics.sh --create --topic placed --partitions 6 --replication-factor 3 --config"
                + " min.insync.replicas=2");
        scene.varies("the brokers", () -> scene.show("placed"));
        var held = scene.layout().replicasByBroker();
        assertThat(List.of(held.get(1) + held.get(2), held.get(3), held.get(4))).containsOnly(6);
        scene.observe("replicas in each rack", List.of(held.get(1) + held.get(2), held.get(3), held.get(4)));
        scene.say("Each rack has every partition once. Brokers 3 and 4 are alone in theirs, so each holds as"
                + " much as brokers 1 and 2 together.");

        scene.step("A person may forget the racks");
        scene.observe(
                "an assignment within one rack",
                scene.run("kafka-topics.sh --create --topic pair --replica-assignment 1:2,3:4"));
        scene.run("kafka-topics.sh --create --topic triple --replica-assignment 1:2:3 --config min.insync.replicas=2");
        Layout healthy = scene.show("pair", "triple");

        scene.step("A consumer can fetch from a follower in its rack");
        scene.run("kafka-console-producer.sh --topic triple --sync", "first\n");
        assertThat(healthy.partition("triple", 0).leader()).isEqualTo(1);
        assertThat(followerThatServes(scene, "triple", "west")).isEqualTo(3);
        scene.say("Broker 1 leads `triple`. The lab has now read that record with `client.rack=west`."
                + " The consumer's metric `preferred-read-replica` shows that it came from broker 3.");

        scene.step("The rack east goes down");
        scene.run("broker stop 1");
        scene.run("broker stop 2");
        Layout after = scene.showChange(healthy, "pair", "triple").after();
        assertThat(after.partition("pair", 0).leader()).isEqualTo(Partition.NO_LEADER);
        assertThat(after.partition("triple", 0).isr()).containsExactly(3);
        scene.say("`pair-0` is offline. `triple` has three replicas, and only one is left."
                + " It refuses a write, and `placed` takes it:");
        assertThat(scene.runRefused(WRITE.formatted("triple"), "hello\n").output())
                .contains("NotEnoughReplicas");
        scene.observe(
                "a write to the topic that Kafka placed",
                scene.run(WRITE.formatted("placed"), "hello\n").exitStatus());
    }

    @Task(1)
    void lostWithRack(Check check) {
        predictLoss(check, List.of("red", "blue", "red", "blue"), "1:3,2:4,1:2,3:1,4:3,4:2,3:2", "red");
        check.drawn(1, draw -> {
            // The name that is asked for is the start of the other.
            List<String> racks = draw.someOf(4, List.of("zone-1", "zone-1", "zone-12", "zone-12"));
            predictLoss(check, racks, draw.assignment(12, 2, 4) + ",1:2,1:3,1:4,2:3,2:4,3:4", "zone-1");
        });
    }

    @Task(2)
    void spreadOverRacks(Check check) {
        requireSpread(check, List.of("red", "blue", "blue", "red"), "1:2,4:1,2:3,3:4,3:2,2:1");
        check.drawn(
                1,
                draw -> requireSpread(
                        check, draw.someOf(4, List.of("a", "a", "b", "b")), draw.assignment(5, 2, 4) + ",1:2,3:1,1:4"));
    }

    @Task(3)
    void cancelMove(Check check) {
        // Kafka lets one fetch through whenever it has forgotten the last. With this window, it remembers for hours.
        check.useCluster(builder ->
                builder.racks("red", "blue", "red", "blue").setting("replication.quota.window.size.seconds", "900"));
        check.createTopic("ledger", "1:2");
        check.backfill("ledger", 40, 1, 100_000);
        Terminal terminal = check.cluster().terminal();
        terminal.run("kafka-reassign-partitions.sh --execute --throttle 10 --reassignment-json-file "
                        + theirPlan(terminal))
                .orThrow();

        check.attempt(NOTHING.butReplicas("ledger").butLiftingThrottles(), ANSWERS::cancelMove, "ledger");

        check.requireThrottled("ledger", 10);
        check.require(
                check.layouts().stream()
                        .noneMatch(layout -> layout.partition("ledger", 0).isr().contains(3)),
                "The copy to broker 3 was completed. The task was to stop it before that.");
        check.requireLeadersKept();
        Partition now = check.layout().partition("ledger", 0);
        check.require(
                !now.moving(),
                "ledger-0 is still moving, to %s. Stop the move with kafka-reassign-partitions.sh --cancel."
                        + " Do not raise its throttle: that would complete the copy.",
                now.target());
        check.require(
                now.replicas().equals(List.of(1, 2)),
                "ledger-0 had the replicas [1, 2], and now has %s.",
                now.replicas());
        List<ClusterMoment> history = check.history();
        check.require(
                history.get(history.size() - 1).settings().values().stream()
                        .flatMap(settings -> settings.entrySet().stream())
                        .noneMatch(setting -> setting.getKey().contains(".throttled.")
                                && !setting.getValue().isEmpty()),
                "The move has stopped, but its throttle is left behind. --cancel removes it, and so does --verify.");
    }

    /** Reads a record as a consumer in this rack, and returns the follower that it was sent to; -1 for none. */
    private static int followerThatServes(Scene scene, String topic, String rack) {
        try (var consumer = scene.newConsumer(Map.of("client.rack", rack))) {
            consumer.assign(List.of(new TopicPartition(topic, 0)));
            assertThat(consumer.poll(Duration.ofMinutes(1))).isNotEmpty();
            return consumer.metrics().values().stream()
                    .filter(metric -> metric.metricName().name().equals("preferred-read-replica"))
                    .map(metric -> (Integer) metric.metricValue())
                    .findFirst()
                    .orElseThrow();
        }
    }

    /** It lies outside the folder that the student gets. */
    private static String theirPlan(Terminal terminal) {
        terminal.writeFile("theirs/plan.json", """
                {"version": 1, "partitions": [{"topic": "ledger", "partition": 0, "replicas": [1, 3]}]}
                """);
        return "theirs/plan.json";
    }

    private static void setUp(Check check, List<String> racks, String assignment) {
        check.useCluster(builder -> builder.racks(racks.toArray(String[]::new)));
        check.createTopicWithRecords("payments", assignment);
    }

    private static void predictLoss(Check check, List<String> racks, String assignment, String rack) {
        setUp(check, racks, assignment);
        List<String> given = check.query(NOTHING, lab -> ANSWERS.lostWithRack(lab, rack));
        check.require(given != null, "You returned null, and not a list.");
        check.requireNoDamage();

        BROKERS.stream().filter(id -> racks.get(id - 1).equals(rack)).forEach(check.cluster()::stopBroker);

        List<String> offline = check.layout().partitions("payments").stream()
                .filter(partition -> partition.leader() == Partition.NO_LEADER)
                .map(Partition::name)
                .toList();
        check.require(
                new HashSet<>(given).equals(new HashSet<>(offline)),
                "You listed %s. With the rack %s down, these are offline: %s."
                        + " One replica in another rack keeps a partition online.",
                given,
                rack,
                offline);
        check.say("The rack %s is down, and just those partitions are offline.", rack);
    }

    private static void requireSpread(Check check, List<String> racks, String assignment) {
        setUp(check, racks, assignment);
        Predicate<List<Integer>> inOneRack =
                list -> list.stream().map(id -> racks.get(id - 1)).distinct().count() == 1;
        List<Partition> unsafe = check.layout().partitions("payments").stream()
                .filter(partition -> inOneRack.test(partition.replicas()))
                .toList();
        MayChange allowed = NOTHING;
        for (Partition partition : unsafe) {
            allowed = allowed.butReplicas("payments", partition.number());
        }

        check.attempt(allowed, ANSWERS::spreadOverRacks, "payments");

        for (Partition partition : check.layout().partitions("payments")) {
            check.require(
                    !inOneRack.test(partition.replicas()),
                    "%s has the replicas %s, which are all in the rack %s.",
                    partition.name(),
                    partition.replicas(),
                    racks.get(partition.preferredLeader() - 1));
            check.require(
                    partition.replicas().size() == 2,
                    "%s has the replicas %s. Its factor was to stay 2.",
                    partition.name(),
                    partition.replicas());
        }
        check.requireCopiesAtMost(unsafe.size(), "Each unsafe partition needs one.");
    }
}
