package org.partitionlab.exercises.careful;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.partitionlab.course.MayChange.NOTHING;
import static org.partitionlab.exercises.careful.Methods.ANSWERS;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.config.ConfigResource;
import org.partitionlab.cluster.ClusterMoment;
import org.partitionlab.cluster.Terminal;
import org.partitionlab.course.Check;
import org.partitionlab.course.Exercise;
import org.partitionlab.course.Scene;
import org.partitionlab.course.Stage;
import org.partitionlab.course.Task;
import org.partitionlab.course.Walkthrough;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Layout;

@Exercise(
        brokers = 4,
        settings = {"log.retention.check.interval.ms=100", "log.initial.task.delay.ms=0"})
class CarefulMoveTest {
    private static final int RECORDS = 700;
    private static final Duration INTERVAL = Duration.ofMinutes(14);

    /** A segment is closed once it spans 20 hours. */
    private static final int PER_SEGMENT = 86;

    private static final String CREATE =
            "kafka-topics.sh --create --topic %s --replica-assignment 1 --config segment.ms=72000000";
    private static final String PLAN = """
            {"version": 1, "partitions": [{"topic": "%s", "partition": 0, "replicas": [4]}]}
            """;

    @Walkthrough
    void walkthrough(Scene scene) {
        scene.step("Copy less");
        scene.run(CREATE.formatted("history"));
        scene.say(
                "Kafka's tools cannot write records with an earlier date, so the lab has `backfill`. This writes %d"
                        + " records of 24 kB, 14 minutes apart: a week. We need only the last day.",
                RECORDS);
        writeAWeek(scene, "history", 24_000);
        Retention retention = new Retention(scene, "history");
        scene.observe(
                "add-config", scene.run("kafka-configs.sh --alter --topic history --add-config retention.ms=86400000"));
        scene.say("`--time earliest` prints the first offset that is still there. We wait until that is no longer 0:");
        scene.bash("""
                first() {
                  kafka-get-offsets.sh --bootstrap-server localhost:9092 --topic history --time earliest
                }
                while first | grep -q ':0$'; do sleep 0.2; done
                first
                """);
        long left = RECORDS - retention.awaitDeletion();
        long young = IntStream.range(0, RECORDS)
                .filter(offset -> age(offset).toDays() < 1)
                .count();
        assertThat(left).isGreaterThan(young).isLessThan(RECORDS / 3);
        scene.observe("records left of 700 after a day's retention", left);
        scene.say(
                "%d records are left, though only %d are less than a day old: Kafka deletes whole segments.",
                left, young);

        scene.step("A throttle that is far too low");
        Layout before = scene.layout();
        scene.writeFile("plan.json", PLAN.formatted("history"));
        scene.observe(
                "throttled execute",
                scene.run("kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json --throttle 1000"));
        scene.say(
                "At 1,000 bytes a second, these %d kB need over an hour."
                        + " Broker 4 has a replica, but it is not in sync:",
                left * 24);
        assertThat(scene.observe("list", scene.run("kafka-reassign-partitions.sh --list"))
                        .stdout())
                .contains("history-0", "adding: 4");
        scene.showChange(before, "history");
        scene.observe("cancel", scene.run("kafka-reassign-partitions.sh --cancel --reassignment-json-file plan.json"));
        assertThat(scene.layout()).isEqualTo(before);

        scene.step("A sensible throttle");
        scene.run("kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json --throttle 10000000");
        scene.run("settle");
        assertThat(scene.showChange(before, "history")
                        .after()
                        .partition("history", 0)
                        .replicas())
                .containsExactly(4);

        scene.step("Clean up");
        scene.say("The move is complete, and the throttle is still there:");
        scene.run("kafka-configs.sh --describe --broker 4");
        assertThat(throttles(scene, "history")).isNotEmpty();
        scene.observe("throttles that a finished move leaves", throttles(scene, "history"));
        scene.run("kafka-reassign-partitions.sh --verify --reassignment-json-file plan.json");
        assertThat(throttles(scene, "history")).isEmpty();
        scene.run("kafka-configs.sh --alter --topic history --delete-config retention.ms");
    }

    @Task(1)
    void trimEvents(Check check) {
        int committed = 300;
        check.cluster().terminal().run(CREATE.formatted("events")).orThrow();
        writeAWeek(check, "events", 10);
        check.commit("archiver", "events", 0, committed);
        Retention retention = new Retention(check, "events");
        check.afterEachChange(retention::awaitDeletion);

        check.attempt(
                NOTHING.butOldRecords("events").butSettings("events", "retention.ms", "retention.bytes"),
                ANSWERS::trimEvents,
                "events");

        long start = retention.awaitDeletion();
        check.require(
                start <= committed,
                "archiver had read up to offset %d, but the topic now starts at %d, so %d unread records are gone."
                        + " Retention does not wait for a group.",
                committed,
                start,
                start - committed);
        int finished = committed / PER_SEGMENT * PER_SEGMENT;
        check.require(
                start >= finished,
                "The topic starts at offset %d, but archiver has finished every segment before offset %d. More can go.",
                start,
                finished);
        check.say("`events` now starts at offset %d, and `archiver` resumes at %d.", start, committed);
    }

    @Task(2)
    void moveLogs(Check check) {
        check.createTopicWithRecords("logs", "1");

        check.attempt(
                NOTHING.butReplicas("logs")
                        .butThrottles()
                        .because("Cleaning up is the next task.")
                        .butSettings("logs", "retention.ms")
                        .because("The walkthrough shortens the retention before its move."),
                ANSWERS::moveLogs,
                "logs");

        check.require(
                check.replicas("logs").equals(List.of(List.of(4))),
                "logs should be on broker 4 alone, but has the replicas %s.",
                check.replicas("logs"));
        check.requireThrottled("logs", 5_000_000);
    }

    @Task(3)
    void cleanUp(Check check) {
        check.createTopicWithRecords("logs", "1");
        String usual = check.topicSetting("logs", "retention.ms");
        Terminal terminal = check.cluster().terminal();
        terminal.writeFile("plan.json", PLAN.formatted("logs"));
        terminal.run("kafka-configs.sh --alter --topic logs"
                        + " --add-config retention.ms=86400000,max.message.bytes=2000000")
                .orThrow();
        terminal.run("kafka-reassign-partitions.sh --execute --reassignment-json-file plan.json --throttle 1000000")
                .orThrow();
        check.cluster().awaitReassignments();

        check.attempt(
                NOTHING.butLiftingThrottles().butStrongerSettings("logs", "retention.ms"), ANSWERS::cleanUp, "logs");

        check.require(
                throttles(check, "logs").isEmpty(),
                "A throttle is left behind: %s.",
                String.join(", ", throttles(check, "logs").keySet()));
        String retention = check.topicSetting("logs", "retention.ms");
        check.require(
                retention.equals(usual),
                "retention.ms of logs is %s, and the default is %s. --verify does not restore the retention.",
                retention,
                usual);
        check.require(
                !check.ownSettings("logs").containsKey("retention.ms"),
                "The value is right, but logs still has a retention.ms of its own, and so would not follow a change"
                        + " of the default. Delete the setting.");
    }

    private static Duration age(int offset) {
        return INTERVAL.multipliedBy(RECORDS - 1 - offset).plus(INTERVAL.dividedBy(2));
    }

    private static void writeAWeek(Stage stage, String topic, int bytes) {
        stage.backfill(topic, RECORDS, (int) INTERVAL.toMinutes(), bytes);
    }

    private static SortedMap<String, String> throttles(Stage stage, String topic) {
        List<ConfigResource> places = new ArrayList<>(List.of(new ConfigResource(ConfigResource.Type.TOPIC, topic)));
        stage.layout().brokers().stream()
                .filter(Broker::live)
                .forEach(broker -> places.add(new ConfigResource(ConfigResource.Type.BROKER, "" + broker.id())));
        SortedMap<String, String> found = new TreeMap<>();
        Stage.resultOf(stage.cluster().admin().describeConfigs(places).all())
                .forEach((place, config) -> config.entries().stream()
                        .filter(entry -> entry.name().matches(".*replication.throttled.*|replica.alter.log.dirs.io.*")
                                && entry.source().name().startsWith("DYNAMIC")
                                && !"".equals(entry.value()))
                        .forEach(entry -> found.put(
                                place.type().name().toLowerCase(Locale.ROOT) + " " + place.name() + ": " + entry.name(),
                                entry.value())));
        return found;
    }

    /** Follows Kafka's retention on a topic that {@link #writeAWeek} has just filled. */
    private static final class Retention {
        private final Stage stage;
        private final TopicPartition partition;
        private final Optional<Uuid> id;
        private final long bytesPerRecord;

        Retention(Stage stage, String topic) {
            this.stage = stage;
            partition = new TopicPartition(topic, 0);
            id = presentId();
            bytesPerRecord =
                    Stage.resultOf(stage.cluster()
                                            .admin()
                                            .describeLogDirs(List.of(1))
                                            .allDescriptions())
                                    .get(1)
                                    .values()
                                    .stream()
                                    .mapToLong(folder ->
                                            folder.replicaInfos().get(partition).size())
                                    .sum()
                            / RECORDS;
        }

        /**
         * Waits until Kafka has deleted each segment that the topic's settings give up. Returns the first offset left.
         */
        long awaitDeletion() {
            if (!presentId().equals(id) || !stage.cluster().isRunning(1)) {
                return 0;
            }
            boolean deletes = setting("cleanup.policy").contains("delete");
            long millis = Long.parseLong(setting("retention.ms"));
            long bytes = Long.parseLong(setting("retention.bytes"));
            int expired = IntStream.iterate(PER_SEGMENT, end -> deletes && end < RECORDS, end -> end + PER_SEGMENT)
                    .filter(end -> (millis >= 0 && age(end - 1).toMillis() > millis)
                            || (bytes >= 0 && (RECORDS - end) * bytesPerRecord >= bytes))
                    .max()
                    .orElse(0);
            return await().dontCatchUncaughtExceptions()
                    .pollDelay(Duration.ZERO)
                    .pollInterval(Duration.ofMillis(20))
                    .atMost(Duration.ofMinutes(1))
                    .until(
                            () -> Stage.resultOf(stage.cluster()
                                            .admin()
                                            .listOffsets(Map.of(partition, OffsetSpec.earliest()))
                                            .partitionResult(partition))
                                    .offset(),
                            start -> start >= expired);
        }

        private String setting(String key) {
            return stage.topicSetting(partition.topic(), key).strip();
        }

        private Optional<Uuid> presentId() {
            List<ClusterMoment> history = stage.cluster().history();
            return history.get(history.size() - 1).topicId(partition.topic());
        }
    }
}
