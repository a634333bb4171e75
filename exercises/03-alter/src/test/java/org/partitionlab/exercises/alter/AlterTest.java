package org.partitionlab.exercises.alter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.partitionlab.course.MayChange.NOTHING;
import static org.partitionlab.course.Stage.keys;
import static org.partitionlab.exercises.alter.Methods.ANSWERS;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.NewPartitions;
import org.apache.kafka.common.utils.Utils;
import org.partitionlab.cluster.CommandResult;
import org.partitionlab.course.Check;
import org.partitionlab.course.Exercise;
import org.partitionlab.course.Message;
import org.partitionlab.course.Scene;
import org.partitionlab.course.Stage;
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
        assertThat(scene.run("kafka-topics.sh --describe --topic test.topic").stdout())
                .contains("PartitionCount: 3");
        scene.say("A loop writes one record for each key from `truck-0` to `truck-99`.");
        List<Message> first = scene.produceNumbered("test.topic", "truck", 100, " first");
        scene.say("This tool prints each partition's next offset, which so far is its number of records:");
        scene.observe("offsets before", scene.run("kafka-get-offsets.sh --topic test.topic"));
        Layout before = scene.layout();

        try (var running = scene.newProducer(Map.of())) {
            assertThat(running.partitionsFor("test.topic")).hasSize(3);

            scene.step("Grow it from 3 partitions to 5");
            scene.say("`--partitions` is the count to end with. The command prints nothing when it works.");
            scene.observe("alter", scene.run("kafka-topics.sh --alter --topic test.topic --partitions 5"));
            scene.say("`--describe` is the proof: `PartitionCount` is now 5.");
            scene.varies("the new partitions' brokers", () -> {
                assertThat(scene.run("kafka-topics.sh --describe --topic test.topic")
                                .stdout())
                        .contains("PartitionCount: 5");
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

        scene.step("Keys go to other partitions");
        List<Message> second = scene.produceNumbered("test.topic", "truck", 100, " second");
        List<Integer> moved = IntStream.range(0, 100)
                .filter(i -> first.get(i).partition() != second.get(i).partition())
                .boxed()
                .toList();
        assertThat(moved).isNotEmpty();
        scene.observe("keys of 100 that change partition", moved.size());
        int example = moved.get(0);
        scene.say(
                "Those were the same 100 keys, and %d of them went to another partition."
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

        check.attempt(NOTHING.butPartitionCount("orders"), ANSWERS::growOrders, "orders");

        requireGrown(check, "orders", 4, 7);
    }
    // end::task[]

    @Task(2)
    void addPartitions(Check check) {
        // One name is the start of the other.
        addTo(check, "payments-eu", "1,2,3,1,2,3", 2);
        check.unlessByHand(() -> addTo(check, "payments", "1:2,2:3", 3));
        check.drawn(
                1,
                draw -> addTo(
                        check, draw.name("events"), draw.assignment(draw.between(10, 13), 1, 3), draw.between(4, 9)));
    }

    @Task(3)
    void keyMoves(Check check) {
        predictMoves(check, keys("sensor", check.byHand() ? 3 : 40), 4, 6);
        predictMoves(check, keys("sensor", check.byHand() ? 2 : 40), 4, 8);
        check.drawn(1, draw -> {
            int before = draw.oneOf(List.of(2, 3, 5));
            predictMoves(check, keys(draw.name("sensor"), 100), before, before + draw.oneOf(List.of(1, before + 1)));
        });
    }

    private static void addTo(Check check, String topic, String assignment, int extra) {
        check.createTopic(topic, assignment);
        // So few that some partitions stay empty.
        check.produce(topic, keys("customer", 3), " paid");
        int had = check.partitionCount(topic);
        check.say("Add %d partitions to `%s`.", extra, topic);

        check.attempt(NOTHING.butPartitionCount(topic), lab -> ANSWERS.addPartitions(lab, topic, extra), topic);

        requireGrown(check, topic, had, had + extra);
    }

    private static void requireGrown(Check check, String topic, int had, int wanted) {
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

    private static void predictMoves(Check check, List<String> keys, int before, int after) {
        List<Boolean> predicted = check.ask(() -> keys.stream()
                .map(key -> ANSWERS.keyMoves(hash(key), before, after))
                .toList());

        String topic = "readings-" + before + "-to-" + after;
        check.createTopic(topic, before);
        List<Message> first = check.produce(topic, keys, " first");
        Stage.resultOf(check.cluster()
                .admin()
                .createPartitions(Map.of(topic, NewPartitions.increaseTo(after)))
                .all());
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
