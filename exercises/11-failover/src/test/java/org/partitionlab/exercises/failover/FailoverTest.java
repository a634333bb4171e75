package org.partitionlab.exercises.failover;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.partitionlab.course.MayChange.NOTHING;
import static org.partitionlab.exercises.failover.Methods.ANSWERS;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.kafka.common.KafkaException;
import org.partitionlab.cluster.Traffic;
import org.partitionlab.cluster.TrafficReport;
import org.partitionlab.course.Check;
import org.partitionlab.course.Exercise;
import org.partitionlab.course.Scene;
import org.partitionlab.course.Snapshot;
import org.partitionlab.course.Stage;
import org.partitionlab.course.Task;
import org.partitionlab.course.Walkthrough;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.LayoutDiff;
import org.partitionlab.layout.Partition;

@Exercise(settings = "broker.session.timeout.ms=1500")
class FailoverTest {

    /** With retries on, a refusal would only show as a long wait. */
    private static final String WRITE =
            "kafka-console-producer.sh --topic %s --request-required-acks %s --sync --message-send-max-retries 0";

    @Walkthrough
    void walkthrough(Scene scene) {
        scene.step("Leaders and followers");
        scene.run("kafka-topics.sh --create --topic orders --replica-assignment 1:2:3,2:3:1,3:1:2"
                + " --config min.insync.replicas=2");
        scene.run("kafka-topics.sh --create --topic lonely --replica-assignment 2,3 --config min.insync.replicas=2");
        scene.createTopic("wide", String.join(",", Collections.nCopies(4, "1:3,2:3,3:1")));
        Layout healthy = scene.show("orders", "lonely");
        scene.observe(
                "acks=all on factor 1 with min.insync.replicas=2",
                scene.run(WRITE.formatted("lonely", "all"), "safe?\n").succeeded() ? "accepted" : "refused");
        scene.say("`lonely` has one replica, and accepts `acks=all` although it asks for two."
                + " The setting protects nothing there.");

        scene.step("Broker 1 stops cleanly");
        scene.run("broker stop 1");
        LayoutDiff stopped = scene.showChange(healthy, "orders");
        assertThat(stopped.after().partitions())
                .allSatisfy(partition -> assertThat(partition.isr()).containsExactly(2, 3));
        scene.observe(
                "leaders after a clean stop",
                stopped.after().partitions().stream().map(Partition::leader).toList());
        int elections = healthy.only("wide")
                .diff(scene.layout().only("wide"))
                .leaderChanges()
                .size();
        assertThat(elections).isEqualTo(4);
        scene.say(
                "It handed its partition over first, and left the ISRs. `orders` has 3 partitions and needed %d"
                        + " election; `wide` has 12 and needed %d.",
                stopped.leaderChanges().size(), elections);

        scene.step("Broker 2 crashes");
        Layout oneDown = scene.layout();
        scene.run("broker crash 2");
        scene.say("It does not pass its leaderships on. Only after the session time-out does the controller act:");
        Layout twoDown = scene.showChange(oneDown, "orders", "lonely").after();
        assertThat(twoDown.partitions("orders")).extracting(Partition::leader).containsOnly(3);
        assertThat(twoDown.partition("lonely", 0).leader()).isEqualTo(Partition.NO_LEADER);
        scene.observe(
                "unavailable partitions",
                scene.run("kafka-topics.sh --describe --topic lonely --unavailable-partitions"));

        scene.step("Writing below min.insync.replicas");
        String refusal =
                scene.runRefused(WRITE.formatted("orders", "all"), "first\n").output();
        assertThat(refusal).contains("NotEnoughReplicasException");
        scene.observe(
                "acks=all below min.insync.replicas",
                refusal.replaceFirst("(?s).*?(org\\.apache\\.kafka\\.common\\.errors\\.\\w+).*", "$1"));
        scene.run(WRITE.formatted("orders", "1"), "second\n");
        int readable = scene.consume("orders").size();
        scene.observe("acks=1 records readable below min.insync.replicas", readable);
        scene.say(
                "Only broker 3 is in sync. With retries off, `acks=all` is refused; a producer with retries just"
                        + " waits. `acks=1` is accepted, though only one broker has the record."
                        + " Consumers can read %d such records for now: Kafka holds a record back until enough"
                        + " replicas have it.",
                readable);

        scene.step("Both brokers return");
        scene.run("broker start 1");
        scene.run("broker start 2");
        scene.run("settle");
        Layout back = scene.show("orders");
        assertThat(back.partitions("orders")).extracting(Partition::leader).containsOnly(3);
        assertThat(scene.consume("orders")).hasSize(1);
        scene.say(
                "All replicas are in sync, and the `acks=1` record can be read. But broker 3 still leads everything.");
        scene.varies(
                "the order of this list",
                () -> scene.run("kafka-leader-election.sh --election-type preferred --all-topic-partitions"));
        assertThat(scene.showChange(back, "orders").after()).isEqualTo(healthy.only("orders"));
    }

    @Task(1)
    void survivesAnyOneBroker(Check check) {
        check.attempt(
                NOTHING.butNewTopic("payments")
                        .butClusterDefault("min.insync.replicas")
                        .because("The default for all brokers has the same effect as the topic's own setting."),
                ANSWERS::createPayments,
                "payments");
        String acks = String.valueOf(check.ask(ANSWERS::acks)).strip().replaceFirst("^acks *= *", "");

        check.requireTopic("payments");
        int factor =
                check.replicas("payments").stream().mapToInt(List::size).min().orElseThrow();
        int minimum = Math.min(factor, Integer.parseInt(check.topicSetting("payments", "min.insync.replicas")));
        try {
            check.newProducer(Map.of("acks", acks)).close();
        } catch (KafkaException refused) {
            check.require(false, "Kafka's producer does not start with your acks: %s", refused.getMessage());
        }

        // One crash may happen to lose nothing, so what would survive only by luck is refused before it.
        check.require(factor > 1, "With one replica, a partition is offline as soon as its broker dies.");
        check.require(
                "all".equals(acks) || "-1".equals(acks),
                "With acks=%s, a record can count as written before any follower has it."
                        + " It then survives the leader's crash only by luck.",
                acks);
        check.require(
                minimum > 1,
                "With min.insync.replicas=1, the ISR may shrink to the leader alone, which then acknowledges records"
                        + " that nobody else has. They survive its crash only by luck.");
        check.require(
                factor > minimum,
                "With factor %d and min.insync.replicas=%d, one dead broker leaves too few replicas, and every"
                        + " write is refused.",
                factor,
                minimum);
        check.requireNoDamage();
        try {
            check.produce("payments", Stage.keys("payment", 16), " received");
        } catch (KafkaException refused) {
            check.require(
                    false,
                    "With the settings %s, payments refuses an ordinary record: %s",
                    check.ownSettings("payments"),
                    refused.getMessage());
        }

        int leader = check.layout().partition("payments", 0).leader();
        try (Traffic traffic = Traffic.start(check.cluster(), "payments", Map.of("acks", acks))) {
            traffic.awaitAcknowledged(32);
            check.cluster().crashBroker(leader);
            traffic.awaitAcknowledged(32);
            TrafficReport report = traffic.stop();
            check.require(report.intact(), "After the crash of broker %d: %s.", leader, report);
        }
        check.say("The leader of partition 0 crashed under traffic. Writes went on, and no acknowledged"
                + " record was lost.");
    }

    @Task(2)
    void leaderAfterStop(Check check) {
        check.unlessByHand(() -> check.ask(() -> ANSWERS.leaderAfterStop(1, List.of(1, 2), List.of(1, 2), 1)));
        check.createTopic("triple", "1:3:2,1:2:3,3:1:2,2:1:3");
        check.createTopic("double", "2:1,3:1");
        // Reordered with no election, so that their leaders are not the first in the list.
        check.createTopic("reordered", "3:2:1,1:2:3,1:2:3");
        check.reassign("reordered", "2:1:3,2:1:3,3:1:2");
        predictStop(check, 1, "triple-0", "reordered-0", "reordered-1");
        predictStop(check, 2, "double-0", "triple-1");

        check.drawn(1, draw -> {
            check.deleteTopics("triple", "double", "reordered");
            List<String> brokers = new ArrayList<>(List.of("3"));
            for (int id : List.of(draw.between(4, 9), draw.between(10, 99))) {
                brokers.add("" + check.cluster().addBroker(Map.of("node.id", "" + id)));
            }
            Supplier<String> anyOrder = () -> Stream.generate(() -> String.join(":", draw.someOf(3, brokers)))
                    .limit(18)
                    .collect(joining(","));
            check.createTopic("drawn", anyOrder.get());
            check.reassign("drawn", anyOrder.get());
            draw.someOf(2, brokers).forEach(broker -> predictStop(check, Integer.parseInt(broker)));
        });
    }

    @Task(3)
    void restoreLeadership(Check check) {
        Snapshot before = check.createTopicWithRecords("orders", "1:2:3,2:3:1,3:1:2,1:3:2");
        check.cluster().stopBroker(1);

        check.attempt(NOTHING.butStartOf(1).butLeaders("orders"), ANSWERS::restoreLeadership, "orders");

        check.require(check.cluster().isRunning(1), "Broker 1 is still down. Start it first.");
        for (Partition was : before.partitions()) {
            Partition now = check.layout().partition("orders", was.number());
            check.require(
                    now.leader() == was.leader(),
                    "Broker %d should lead %s again, but broker %d does. A broker that returns takes no partition"
                            + " from a running leader until it is in sync, and then a preferred election has run.",
                    was.leader(),
                    was.name(),
                    now.leader());
        }
    }

    /** A person is asked only about the partitions that are named. */
    private static void predictStop(Check check, int broker, String... byHand) {
        Layout before = check.layout();
        check.cluster().stopBroker(broker);
        Layout after = check.layout();
        for (Partition was : before.partitions()) {
            if (check.byHand() && !List.of(byHand).contains(was.name())) {
                continue;
            }
            check.predict(
                    "leader %d, replicas %s and ISR %s, when broker %d stops"
                            .formatted(was.leader(), was.replicas(), was.isr(), broker),
                    () -> ANSWERS.leaderAfterStop(was.leader(), was.replicas(), was.isr(), broker),
                    () -> after.partition(was.topic(), was.number()).leader(),
                    was.leader() != broker
                            ? "Did its leader stop?"
                            : "Which replicas can become the leader, and which list gives their order?");
        }
    }
}
