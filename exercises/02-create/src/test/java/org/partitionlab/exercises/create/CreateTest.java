package org.partitionlab.exercises.create;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.apache.kafka.clients.admin.CreateTopicsOptions;
import org.apache.kafka.clients.admin.NewTopic;
import org.partitionlab.cluster.CommandResult;
import org.partitionlab.course.Check;
import org.partitionlab.course.Exercise;
import org.partitionlab.course.Scene;
import org.partitionlab.course.Task;
import org.partitionlab.course.Walkthrough;

@Exercise
class CreateTest {

    @Walkthrough
    void walkthrough(Scene scene) {
        scene.step("Three partitions, then three copies of each");
        scene.run("kafka-topics.sh --create --topic test.topic --partitions 3");
        scene.run("kafka-topics.sh --create --topic safe.topic --partitions 3 --replication-factor 3"
                + " --config retention.ms=3600000");
        scene.varies("which broker gets which partition", () -> {
            scene.run("kafka-topics.sh --describe --topic safe.topic");
            scene.show("test.topic", "safe.topic");
        });
        assertThat(scene.replicas("test.topic"))
                .hasSize(3)
                .allSatisfy(replicas -> assertThat(replicas).hasSize(1));
        assertThat(scene.replicas("safe.topic"))
                .hasSize(3)
                .allSatisfy(replicas -> assertThat(replicas).containsExactlyInAnyOrder(1, 2, 3));
        scene.say("Each broker holds all three partitions of `safe.topic`, but only one replica of each.");

        scene.step("Four copies do not fit on three brokers");
        CommandResult tooMany = scene.runRefused("kafka-topics.sh --create --topic too-many --replication-factor 4");
        assertThat(scene.observe("factor too high", tooMany).output())
                .contains("replication factor of 4 cannot be reached");

        scene.step("Names");
        CommandResult illegal = scene.runRefused("kafka-topics.sh --create --topic 'test topic'");
        assertThat(scene.observe("illegal name", illegal).output()).contains("ASCII alphanumerics");
        CommandResult collision = scene.runRefused("kafka-topics.sh --create --topic test_topic");
        assertThat(scene.observe("colliding name", collision).output())
                .contains("collides with existing topic: test.topic");
        CommandResult twice = scene.runRefused("kafka-topics.sh --create --topic test.topic");
        assertThat(scene.observe("existing name", twice).output()).contains("already exists");

        scene.step("List and delete");
        assertThat(scene.run("kafka-topics.sh --list").stdout().lines()).containsExactly("safe.topic", "test.topic");
        scene.observe("delete", scene.run("kafka-topics.sh --delete --topic safe.topic"));
        assertThat(scene.run("kafka-topics.sh --list").stdout().lines()).containsExactly("test.topic");
    }

    @Task(1)
    void createPayments(Check check) {
        check.attempt(Answers::createPayments, "payments");

        check.requireTopic("payments");
        int partitions = check.partitionCount("payments");
        check.require(
                partitions == 6,
                "payments should have 6 partitions, but has %d. That number is --partitions.",
                partitions);
        for (List<Integer> replicas : check.replicas("payments")) {
            check.require(
                    replicas.size() == 2,
                    "Each partition should have 2 copies, but has %d. That number is --replication-factor.",
                    replicas.size());
        }
        long retention = Long.parseLong(check.topicSetting("payments", "retention.ms"));
        check.require(
                retention == Duration.ofDays(1).toMillis(),
                "payments should keep records for one day, but its retention.ms is %d, which is %.2f hours."
                        + " The unit is milliseconds.",
                retention,
                retention / 3_600_000.0);
    }

    @Task(2)
    void isRefused(Check check) {
        List<String> existing = List.of("audit.log", "user_events");
        existing.forEach(topic -> check.createTopic(topic, 1));
        check.say("These topics exist: `%s`.", String.join("`, `", existing));
        List<String> names = List.of(
                "orders-2024",
                "new orders",
                "Orders.EU_v2",
                "orders/eu",
                "bestellübersicht",
                "audit-log",
                "audit_log",
                "user.events",
                "audit.log",
                "Audit.Trail",
                "42",
                ".",
                "..",
                "...",
                "",
                "x".repeat(249),
                "x".repeat(250));

        for (String name : names) {
            boolean predicted = check.ask(() -> Answers.isRefused(name, existing));

            Optional<String> refusal = refusal(check, new NewTopic(name, 1, (short) 1));
            String shown = name.length() > 40 ? "a name of " + name.length() + " letters" : "\"" + name + "\"";
            check.require(
                    predicted || refusal.isEmpty(),
                    "You predicted that %s is accepted, but Kafka refused it: %s",
                    shown,
                    refusal.orElse("").replace("x".repeat(250), "xxx..."));
            check.require(
                    !predicted || refusal.isPresent(),
                    "You predicted that %s is refused, but Kafka accepts it.",
                    shown);
        }
        check.say("Kafka agreed with you on all %d names.", names.size());
    }

    @Task(3)
    void highestFactor(Check check) {
        requireHighest(check);
        check.say("Broker %d joins.", check.cluster().addBroker());
        requireHighest(check);
    }

    private static void requireHighest(Check check) {
        int answer = check.query(Answers::highestFactor);

        check.require(
                answer >= 1 && answer < Short.MAX_VALUE, "You returned %d, which is no replication factor.", answer);
        Optional<String> refusal = refusal(check, new NewTopic("trial", 1, (short) answer));
        check.require(
                refusal.isEmpty(), "You returned %d, but Kafka refuses that factor: %s", answer, refusal.orElse(""));
        check.require(
                refusal(check, new NewTopic("trial", 1, (short) (answer + 1))).isPresent(),
                "You returned %d, but with %d brokers Kafka also accepts %d."
                        + " Ask the cluster how many brokers it has. The leader's copy is one of the replicas.",
                answer,
                check.layout().brokers().size(),
                answer + 1);
        check.say("Kafka accepts factor %d, and refuses %d.", answer, answer + 1);
    }

    /** Has the controller go through every check of a creation, without creating anything. */
    private static Optional<String> refusal(Check check, NewTopic topic) {
        return check.cluster()
                .admin()
                .createTopics(List.of(topic), new CreateTopicsOptions().validateOnly(true))
                .values()
                .get(topic.name())
                .toCompletionStage()
                .handle((accepted, error) -> Optional.ofNullable(error).map(Throwable::getMessage))
                .toCompletableFuture()
                .join();
    }
}
