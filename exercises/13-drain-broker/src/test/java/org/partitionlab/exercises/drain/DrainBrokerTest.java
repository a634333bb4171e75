package org.partitionlab.exercises.drain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.partitionlab.course.MayChange.ANY_TOPIC;
import static org.partitionlab.course.MayChange.NOTHING;
import static org.partitionlab.exercises.drain.Methods.ANSWERS;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.kafka.clients.admin.NewPartitionReassignment;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.cluster.IsrHold;
import org.partitionlab.cluster.Traffic;
import org.partitionlab.cluster.TrafficReport;
import org.partitionlab.course.Check;
import org.partitionlab.course.Exercise;
import org.partitionlab.course.MayChange;
import org.partitionlab.course.Message;
import org.partitionlab.course.Scene;
import org.partitionlab.course.Stage;
import org.partitionlab.course.Task;
import org.partitionlab.course.Walkthrough;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.Partition;

@Exercise(brokers = 4)
class DrainBrokerTest {

    @Walkthrough
    void walkthrough(Scene scene) {
        scene.step("Broker 4 holds three replicas");
        scene.createTopic("orders", "1:2,2:3,3:4,4:1");
        scene.createTopic("audit", "3,4");
        Layout before = scene.show("orders", "audit");

        scene.step("It is retired as it is");
        scene.say("Broker 4 stops cleanly, and is unregistered. Kafka allows that.");
        scene.run("broker stop 4");
        scene.observe("unregister", scene.run("kafka-cluster.sh unregister --id 4"));
        Layout after = scene.showChange(before, "orders", "audit").after();

        scene.step("What that cost");
        assertThat(scene.run("kafka-topics.sh --describe --topic audit --unavailable-partitions")
                        .stdout())
                .hasLineCount(1)
                .contains("Partition: 1");
        assertThat(scene.observe(
                                "under-replicated partitions",
                                scene.run("kafka-topics.sh --describe --topic orders --under-replicated-partitions"))
                        .stdout())
                .hasLineCount(2);
        assertThat(before.diff(after).reassigned()).isEmpty();
        scene.observe(
                "replicas still assigned to an unregistered broker",
                after.replicasByBroker().get(4));
        scene.say("`audit-1` is offline, and its records are on a machine that is gone."
                + " Two partitions of `orders` are down to one copy. Their lists still name broker 4, and"
                + " Kafka will never replace it.");
    }

    @Task(1)
    void topicsOn(Check check) {
        check.createTopic("orders", "1:2,2:4");
        check.createTopic("audit", "3");
        check.createTopic("mail", "4,1");
        check.createTopic("logs-4", "1,2,3,1,2");
        requireTopicsOn(check, 4);
        check.commit("billing", "orders", 0, 0);
        check.say("A consumer group commits its first offset.");
        requireTopicsOn(check, 4);
        requireTopicsOn(check, 3);

        check.drawn(2, draw -> {
            for (int count = 0; count < 3; count++) {
                check.createTopic(draw.name("events"), draw.assignment(1, draw.between(1, 3), 4));
            }
            requireTopicsOn(check, draw.round() + 1);
            requireTopicsOn(check, draw.round() + 3);
        });

        check.say("`audit` is being copied to broker 4, whose replica is not in sync yet.");
        try (IsrHold hold = check.cluster().holdIsrChanges()) {
            Stage.resultOf(check.cluster()
                    .admin()
                    .alterPartitionReassignments(Map.of(
                            new TopicPartition("audit", 0), Optional.of(new NewPartitionReassignment(List.of(3, 4)))))
                    .all());
            requireTopicsOn(check, 4);
        }
    }

    @Task(2)
    void retireBroker4(Check check) {
        check.createTopic("orders", "1:2,2:3,3:4,4:1");
        check.createTopicWithRecords("audit", "3,4");
        check.createTopicWithRecords("payments", "4:1:2,1:2:3,2:4:3");
        check.commit("billing", "orders", 0, 0);
        Layout before = check.layout();
        MayChange retirement = NOTHING.butRetirement(4);
        check.keepsWriting("orders", value -> value.startsWith("traffic-"));

        try (Traffic traffic = Traffic.start(check.cluster(), "orders");
                Group group = new Group(check)) {
            if (check.byHand()) {
                traffic.slowDown();
            }
            traffic.awaitAcknowledged(32);

            check.attempt(retirement.butReplicasOn(4), ANSWERS::drainBroker4, "orders", "audit", "payments");
            requireDrained(check, before);
            check.requireLeadersKept();

            check.attempt(
                    retirement.butLeaders(ANY_TOPIC).because("A preferred election is a usual end to a move."),
                    ANSWERS::retireBroker4);

            List<Integer> running = check.cluster().brokerIds().stream()
                    .filter(check.cluster()::isRunning)
                    .toList();
            check.require(
                    running.equals(List.of(1, 2, 3)),
                    "Brokers 1, 2 and 3 should be running, but these are: %s.",
                    running);
            check.require(
                    check.history()
                            .get(check.history().size() - 1)
                            .brokerEpoch(4)
                            .isEmpty(),
                    "Broker 4 is stopped, but still registered, so Kafka can give it replicas of a new topic."
                            + " Unregister it after it has stopped.");
            check.requireNoDamage();

            traffic.awaitAcknowledged(32);
            TrafficReport report = traffic.stop();
            check.require(report.intact(), "The producer's records were harmed: %s.", report);
            List<Message> orders = check.consume("orders");
            int missed = group.missedOf(orders, check);
            check.require(missed == 0, "The group billing never got %d records of orders.", missed);
        }
        check.say("Broker 4 is gone. No acknowledged record was lost, and the group has read them all.");
    }

    private static void requireTopicsOn(Check check, int broker) {
        List<String> answer = check.query(NOTHING, lab -> ANSWERS.topicsOn(lab, broker));
        check.require(answer != null, "You returned null, and not a list.");
        Layout layout = check.history().get(0).layout();
        List<String> held = layout.partitions().stream()
                .filter(partition -> partition.replicas().contains(broker))
                .map(Partition::topic)
                .toList();
        for (String topic : held) {
            check.require(
                    answer.contains(topic),
                    "Broker %d has a replica of %s, which your list lacks."
                            + " Followers and Kafka's own topics count too.",
                    broker,
                    topic);
        }
        // An answer that reads with a group makes Kafka create a topic, which it may list or not.
        Layout after = check.layout();
        for (String topic : answer) {
            check.require(
                    topic != null && after.topics().contains(topic),
                    "Your list has \"%s\", but there is no topic of that name.",
                    topic);
            check.require(
                    after.partitions(topic).stream()
                            .anyMatch(partition -> partition.replicas().contains(broker)),
                    "Your list has %s, but broker %d holds nothing of it.",
                    topic,
                    broker);
        }
        if (check.byHand()) {
            check.say("Right: those are the topics on broker %d.", broker);
        }
    }

    private static void requireDrained(Check check, Layout before) {
        Layout after = check.layout();
        List<String> left = after.partitions().stream()
                .filter(partition -> partition.replicas().contains(4))
                .map(Partition::topic)
                .distinct()
                .toList();
        check.require(
                left.isEmpty(),
                "Broker 4 still has replicas of %s."
                        + " Stopping it now would leave those partitions with fewer copies, or offline.",
                String.join(", ", left));
        for (Partition was : before.partitions()) {
            int factor = after.find(was.topic(), was.number())
                    .map(now -> now.replicas().size())
                    .orElse(0);
            check.require(
                    factor == was.replicas().size(),
                    "%s had %d replicas, and now has %d. Replace broker 4 in each list; do not just remove it.",
                    was.name(),
                    was.replicas().size(),
                    factor);
        }
        check.requireCopiesAtMost(before.replicasByBroker().get(4), "Make one for each replica that broker 4 held.");
        for (Partition was : before.partitions()) {
            Partition now = after.partition(was.topic(), was.number());
            check.require(
                    was.preferredLeader() == 4 || now.preferredLeader() == was.preferredLeader(),
                    "%s had the replicas %s, and now has %s, so its preferred leader has changed."
                            + " Put the new broker in the place of broker 4, and leave the others where they are.",
                    was.name(),
                    was.replicas(),
                    now.replicas());
        }
    }

    /** A consumer that reads {@code orders} in the background, and commits as it goes. */
    private static final class Group implements AutoCloseable {
        private final Set<String> read = ConcurrentHashMap.newKeySet();
        private final CompletableFuture<Void> reading;
        private volatile boolean closed;

        Group(Check check) {
            var consumer = check.newConsumer(Map.of("group.id", "billing"));
            reading = CompletableFuture.runAsync(
                    () -> {
                        try (consumer) {
                            consumer.subscribe(List.of("orders"));
                            while (!closed) {
                                var records = consumer.poll(Duration.ofMillis(50));
                                records.forEach(record -> read.add(record.value()));
                                check.commitHandled(consumer, records);
                            }
                        }
                    },
                    work -> new Thread(work, "billing").start());
        }

        /**
         * Waits until the group has committed past all these records, and counts those that this consumer did not get.
         */
        int missedOf(List<Message> records, Stage stage) {
            await().dontCatchUncaughtExceptions()
                    .pollInterval(Duration.ofMillis(20))
                    .atMost(Duration.ofMinutes(1))
                    .until(() -> {
                        var committed = Stage.resultOf(stage.cluster()
                                .admin()
                                .listConsumerGroupOffsets("billing")
                                .partitionsToOffsetAndMetadata());
                        return reading.isDone()
                                || records.stream().allMatch(record -> {
                                    var commit = committed.get(new TopicPartition("orders", record.partition()));
                                    return read.contains(record.value())
                                            || (commit != null && commit.offset() > record.offset());
                                });
                    });
            // A failure of this consumer is the lab's, and is thrown here.
            reading.getNow(null);
            return (int) records.stream()
                    .filter(record -> !read.contains(record.value()))
                    .count();
        }

        @Override
        public void close() {
            closed = true;
            reading.join();
        }
    }
}
