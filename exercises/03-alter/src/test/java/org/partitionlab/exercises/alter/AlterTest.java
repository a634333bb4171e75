package org.partitionlab.exercises.alter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.partitionlab.course.Stage.keys;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.kafka.common.utils.Utils;
import org.partitionlab.cluster.CommandResult;
import org.partitionlab.course.Check;
import org.partitionlab.course.Exercise;
import org.partitionlab.course.Message;
import org.partitionlab.course.Scene;
import org.partitionlab.course.Snapshot;
import org.partitionlab.course.Task;
import org.partitionlab.course.Walkthrough;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.LayoutDiff;

@Exercise
class AlterTest {

    @Walkthrough
    void walkthrough(Scene scene) {
        List<String> trucks = keys("truck", 100);

        scene.step("A topic with records in it");
        scene.say("`--replica-assignment` names each partition's broker, so that every run looks the same.");
        scene.run("kafka-topics.sh --create --topic test.topic --replica-assignment 1,2,3");
        List<Message> first = scene.produce("test.topic", trucks, " first");
        scene.say("A producer writes one record for each key from `truck-0` to `truck-99`."
                + " This tool prints each partition's next offset, which so far is its number of records:");
        scene.observe("offsets before", scene.run("kafka-get-offsets.sh --topic test.topic"));
        Layout before = scene.layout();

        try (var running = scene.newProducer(Map.of())) {
            assertThat(running.partitionsFor("test.topic")).hasSize(3);

            scene.step("Grow it from 3 partitions to 5");
            scene.say("`--partitions` is the count to end with. The command prints nothing when it works.");
            scene.observe("alter", scene.run("kafka-topics.sh --alter --topic test.topic --partitions 5"));
            scene.varies("the new partitions' brokers", () -> {
                LayoutDiff change = scene.showChange(before, "test.topic");
                assertThat(change.after().partitions()).hasSize(5);
                assertThat(change.reassigned()).isEmpty();
            });

            scene.say("No record moved, and the new partitions are empty:");
            CommandResult offsets = scene.run("kafka-get-offsets.sh --topic test.topic");
            assertThat(offsets.stdout()).contains("test.topic:3:0", "test.topic:4:0");
            assertThat(scene.consume("test.topic")).containsExactlyInAnyOrderElementsOf(first);

            int stillSeen = running.partitionsFor("test.topic").size();
            scene.observe("partitions that a running producer sees after the alter", stillSeen);
            scene.say(
                    "A producer that was already running sees %d partitions, until it next refreshes its metadata.",
                    stillSeen);
        }

        scene.step("Keys map anew");
        List<Message> second = scene.produce("test.topic", trucks, " second");
        List<Integer> moved = IntStream.range(0, 100)
                .filter(i -> first.get(i).partition() != second.get(i).partition())
                .boxed()
                .toList();
        assertThat(moved).isNotEmpty();
        scene.observe("keys of 100 that change partition", moved.size());
        int example = moved.get(0);
        scene.say(
                "A new producer writes the same 100 keys again, and %d of them go to another partition."
                        + " `%s` now has a record in partition %d and a later one in partition %d, so a consumer may"
                        + " see the later one first.",
                moved.size(),
                trucks.get(example),
                first.get(example).partition(),
                second.get(example).partition());

        scene.step("Mind the s");
        CommandResult typo = scene.runRefused("kafka-topics.sh --alter --topic test.topic --partition 6");
        assertThat(typo.output()).contains("partition is not a recognized option");
        scene.observe("--partition: exit status", typo.exitStatus());
        scene.observe(
                "--partition: first line", typo.output().lines().findFirst().orElseThrow());
    }

    // tag::task[]
    @Task(1)
    void growOrders(Check check) {
        check.createTopic("orders", 4);
        check.produce("orders", keys("order", 40), " placed");
        Snapshot before = check.snapshot("orders");

        check.attempt(Answers::growOrders, "orders");

        requireGrown(check, before, 7);
    }
    // end::task[]

    @Task(2)
    void addPartitions(Check check) {
        addTo(check, "payments", 6, 2);
        addTo(check, "refunds", 2, 3);
    }

    @Task(3)
    void keyMoves(Check check) {
        predictMoves(check, 3, 4);
        predictMoves(check, 4, 8);
    }

    private static void addTo(Check check, String topic, int count, int extra) {
        check.createTopic(topic, count);
        check.produce(topic, keys("customer", 20), " paid");
        Snapshot before = check.snapshot(topic);
        check.say("Add %d partitions to `%s`.", extra, topic);

        check.attempt(lab -> Answers.addPartitions(lab, topic, extra), topic);

        requireGrown(check, before, count + extra);
    }

    private static void requireGrown(Check check, Snapshot before, int wanted) {
        check.requireKept(before);
        String topic = before.topic();
        int had = before.partitions().size();
        int has = check.partitionCount(topic);
        check.require(
                has != had,
                "%s had %d partitions and still has %d; it should have %d. --partitions takes the final count.",
                topic,
                had,
                has,
                wanted);
        check.require(
                has <= wanted,
                "%s should have %d partitions, but has %d. Take care with this number:"
                        + " Kafka cannot remove a partition.",
                topic,
                wanted,
                has);
        check.require(has == wanted, "%s should have %d partitions, but has only %d.", topic, wanted, has);
    }

    private static void predictMoves(Check check, int before, int after) {
        List<String> keys = keys("sensor", 40);
        List<Boolean> predicted = check.ask(() -> keys.stream()
                .map(key -> Answers.keyMoves(hash(key), before, after))
                .toList());

        String topic = "readings-" + before + "-to-" + after;
        check.createTopic(topic, before);
        List<Message> first = check.produce(topic, keys, " first");
        check.cluster()
                .terminal()
                .run("kafka-topics.sh --alter --topic " + topic + " --partitions " + after)
                .orThrow();
        List<Message> second = check.produce(topic, keys, " second");

        for (int i = 0; i < keys.size(); i++) {
            int from = first.get(i).partition();
            int to = second.get(i).partition();
            check.require(
                    predicted.get(i) == (from != to),
                    "From %d partitions to %d, you predicted that %s (hash %d) %s."
                            + " It was in partition %d, and is now in partition %d.",
                    before,
                    after,
                    keys.get(i),
                    hash(keys.get(i)),
                    predicted.get(i) ? "moves" : "stays",
                    from,
                    to);
        }
        check.say(
                "From %d partitions to %d, %d of %d keys moved, each as you predicted.",
                before, after, Collections.frequency(predicted, true), keys.size());
    }

    /** The hash that Kafka's Java producer uses. */
    private static int hash(String key) {
        return Utils.toPositive(Utils.murmur2(key.getBytes(UTF_8)));
    }
}
