package org.partitionlab.exercises.create;

import static org.assertj.core.api.Assertions.assertThat;
import static org.partitionlab.course.MayChange.NOTHING;
import static org.partitionlab.exercises.create.Methods.ANSWERS;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.CreateTopicsOptions;
import org.apache.kafka.clients.admin.NewTopic;
import org.partitionlab.cluster.CommandResult;
import org.partitionlab.course.Check;
import org.partitionlab.course.Exercise;
import org.partitionlab.course.MayChange;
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
        check.attempt(
                NOTHING.butNewTopic("payments").butSettings("payments", "retention.ms"),
                ANSWERS::createPayments,
                "payments");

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
        Map<String, String> own = check.ownSettings("payments");
        check.require(
                own.containsKey("retention.ms"),
                "payments has no retention.ms of its own, so it keeps its records for the brokers' default time.%s",
                own.isEmpty() ? "" : " You set " + String.join(" and ", own.keySet()) + ", which is not that setting.");
        long retention = Long.parseLong(check.topicSetting("payments", "retention.ms"));
        check.require(
                retention == Duration.ofDays(1).toMillis(),
                "payments should keep records for one day, but its retention.ms is %d, which is %.2f hours."
                        + " The unit is milliseconds.",
                retention,
                retention / 3_600_000.0);
        String policy = check.topicSetting("payments", "cleanup.policy");
        check.require(
                policy.equals("delete"),
                "With cleanup.policy=%s, payments does not keep each record for one day. Leave the policy at delete.",
                policy);
    }

    @Task(2)
    void isRefused(Check check) {
        List<String> existing = new ArrayList<>(List.of("audit.log", "user_events", "eu.web_shop", "Sales.EU"));
        existing.forEach(topic -> check.createTopic(topic, 1));
        check.say("These topics exist: `%s`.", String.join("`, `", existing));

        List<String> names =
                new ArrayList<>(List.of("orders-2024", "new orders", "Orders.EU_v2", "orders/eu", "bestellübersicht"));
        names.addAll(List.of("audit-log", "audit_log", "user.events", "audit.log", "eu_web.shop", "eu_web_shop"));
        names.addAll(
                List.of("Audit.Trail", "Audit.Log", "audit", "audit.logs", "auditlog", "audit..log", "user-events"));
        names.addAll(List.of("Sales_EU", "sales_eu", "sales.eu", "end-", "end_"));
        names.addAll(List.of("42", "x", ".", "..", "...", ".hidden", "a..b", "end.", "-x", "_", "__mine", ""));
        names.addAll(List.of("x".repeat(249), "x".repeat(250), " orders", "orders\n", "orders٣", "注文"));
        IntStream.rangeClosed('!', '~')
                .filter(sign -> !Character.isLetterOrDigit(sign))
                .forEach(sign -> names.add("a" + (char) sign + "b"));
        if (check.byHand()) {
            names.retainAll(List.of("new orders", "Orders.EU_v2", "audit_log", "Audit.Log", ".."));
        }
        names.forEach(name -> predictRefusal(check, name, existing));
        check.say("Kafka agreed with you on all %d names.", names.size());

        check.drawn(2, draw -> {
            String topic = draw.name("team") + draw.oneOf(List.of(".", "_")) + draw.name("log");
            check.createTopic(topic, 1);
            existing.add(topic);
            for (String sign : List.of(".", "_", "-", Character.toString(draw.between('À', 'Ö')))) {
                predictRefusal(check, topic.replaceFirst("[._]", sign), existing);
            }
            predictRefusal(check, "y".repeat(draw.between(100, 248)), existing);
            predictRefusal(check, "y".repeat(draw.between(251, 400)), existing);
        });
    }

    @Task(3)
    void highestFactor(Check check) {
        requireHighest(check);
        check.say("Broker %d joins.", check.cluster().addBroker(Map.of("node.id", "7")));
        requireHighest(check);

        check.drawn(1, draw -> {
            // Asked any number of times, so that counting the calls does not give the answer.
            IntStream.range(0, draw.between(1, 8)).forEach(again -> requireHighest(check));
            check.say("Broker %d joins.", check.cluster().addBroker(Map.of("node.id", "" + draw.between(8, 999))));
            IntStream.range(0, draw.between(1, 4)).forEach(again -> requireHighest(check));
        });
    }

    private static void predictRefusal(Check check, String name, List<String> existing) {
        boolean predicted = check.ask(() -> ANSWERS.isRefused(name, List.copyOf(existing)));
        Optional<String> refusal = refusal(check, new NewTopic(name, 1, (short) 1));
        String shown = name.length() > 40
                ? "a name of " + name.length() + " letters"
                : "\"" + name.replace("\n", "\\n") + "\"";
        check.require(
                predicted || refusal.isEmpty(),
                "You predicted that %s is accepted, but Kafka refused it: %s",
                shown,
                refusal.orElse("").replaceAll("(\\w)\\1{40,}", "$1$1$1...").replace("\n", "\\n"));
        check.require(
                !predicted || refusal.isPresent(), "You predicted that %s is refused, but Kafka accepts it.", shown);
        if (check.byHand()) {
            check.say("Right: Kafka %s %s.", predicted ? "refuses" : "accepts", shown);
        }
    }

    private static void requireHighest(Check check) {
        MayChange allowed = NOTHING.butNewTopic(MayChange.ANY_TOPIC).because("To create topics is a way to find out.");
        int answer = check.query(allowed, ANSWERS::highestFactor);

        check.require(
                answer >= 1 && answer < Short.MAX_VALUE, "You answered %d, which is no replication factor.", answer);
        Optional<String> refusal = refusal(check, new NewTopic("trial-of-the-check", 1, (short) answer));
        check.require(
                refusal.isEmpty(), "You answered %d, but Kafka refuses that factor: %s", answer, refusal.orElse(""));
        check.require(
                refusal(check, new NewTopic("trial-of-the-check", 1, (short) (answer + 1)))
                        .isPresent(),
                "You answered %d, but with %d brokers Kafka also accepts %d."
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
