package org.partitionlab.exercises.drain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.partitionlab.cluster.Traffic;
import org.partitionlab.cluster.TrafficReport;
import org.partitionlab.course.Check;
import org.partitionlab.course.Exercise;
import org.partitionlab.course.Scene;
import org.partitionlab.course.Snapshot;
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
        scene.cluster().stopBroker(4);
        scene.say("Broker 4 stops cleanly, and is unregistered. Kafka has no objection.");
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
        check.commit("billing", "orders", 0, 0);

        for (int broker : List.of(4, 3)) {
            List<String> answer = check.query(lab -> Answers.topicsOn(lab, broker));

            Layout layout = check.layout();
            for (String topic : layout.topics()) {
                boolean holds = layout.only(topic).replicasByBroker().get(broker) > 0;
                boolean listed = answer != null && answer.contains(topic);
                check.require(
                        listed || !holds,
                        "Broker %d has a replica of %s, which your list lacks."
                                + " Followers and Kafka's own topics count too.",
                        broker,
                        topic);
                check.require(holds || !listed, "Your list has %s, but broker %d holds nothing of it.", topic, broker);
            }
        }
    }

    @Task(2)
    void retireBroker4(Check check) {
        check.createTopic("orders", "1:2,2:3,3:4,4:1");
        List<Snapshot> quiet = List.of(
                check.createTopicWithRecords("audit", "3,4"),
                check.createTopicWithRecords("payments", "4:1:2,1:2:3,2:4:3"));
        check.commit("billing", "orders", 0, 0);
        Layout before = check.layout();

        try (Traffic traffic = Traffic.start(check.cluster(), "orders");
                Group group = new Group(check.newConsumer(Map.of(
                        "group.id", "billing", "enable.auto.commit", "true", "auto.commit.interval.ms", "100")))) {
            traffic.awaitAcknowledged(32);

            check.attempt(Answers::drainBroker4, "orders", "audit", "payments");

            quiet.forEach(check::requireKept);
            requireDrained(check, before);

            check.attempt(Answers::retireBroker4);

            List<Integer> running = check.cluster().brokerIds().stream()
                    .filter(check.cluster()::isRunning)
                    .toList();
            check.require(
                    running.equals(List.of(1, 2, 3)),
                    "Brokers 1, 2 and 3 should be running, but these are: %s. lab.stopBroker(4) stops broker 4.",
                    running);
            boolean registered = check.cluster()
                    .terminal()
                    .run("kafka-topics.sh --create --topic probe --replica-assignment 1:4")
                    .succeeded();
            check.require(
                    !registered,
                    "Broker 4 is stopped, but still registered: Kafka has just given it a replica of a new topic."
                            + " Unregister it after it has stopped.");
            check.requireTopic("orders");
            traffic.awaitAcknowledged(32);
            TrafficReport report = traffic.stop();
            check.require(report.intact(), "The producer's records were harmed: %s.", report);
            group.awaitRecords(report.acknowledged());
        }
        check.say("Broker 4 is gone. No acknowledged record was lost, and the group has read them all.");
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
                "Broker 4 still has replicas of %s. Stopping it now would leave those partitions short, or offline.",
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
        int needed = before.replicasByBroker().get(4);
        check.require(
                check.copies() == needed,
                "Broker 4 is empty, but you made %d copies where %d are enough: one for each replica that it held.",
                check.copies(),
                needed);
    }

    /** A consumer that reads {@code orders} in the background, and commits as it goes. */
    private static final class Group implements AutoCloseable {
        private final Set<String> read = ConcurrentHashMap.newKeySet();
        private final CompletableFuture<Void> reading;
        private volatile boolean closed;

        Group(KafkaConsumer<String, String> consumer) {
            reading = CompletableFuture.runAsync(
                    () -> {
                        try (consumer) {
                            consumer.subscribe(List.of("orders"));
                            while (!closed) {
                                consumer.poll(Duration.ofMillis(50)).forEach(record -> read.add(record.value()));
                            }
                        }
                    },
                    work -> new Thread(work, "billing").start());
        }

        void awaitRecords(int count) {
            await().dontCatchUncaughtExceptions()
                    .atMost(Duration.ofMinutes(1))
                    .until(read::size, size -> size >= count || reading.isDone());
        }

        @Override
        public void close() {
            closed = true;
            reading.join();
        }
    }
}
