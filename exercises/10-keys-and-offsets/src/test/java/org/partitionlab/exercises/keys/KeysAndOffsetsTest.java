package org.partitionlab.exercises.keys;

import static org.assertj.core.api.Assertions.assertThat;
import static org.partitionlab.course.MayChange.NOTHING;
import static org.partitionlab.course.Stage.keys;
import static org.partitionlab.exercises.keys.Methods.ANSWERS;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.common.TopicPartition;
import org.partitionlab.course.Check;
import org.partitionlab.course.Exercise;
import org.partitionlab.course.Message;
import org.partitionlab.course.Scene;
import org.partitionlab.course.Stage;
import org.partitionlab.course.Task;
import org.partitionlab.course.Walkthrough;

@Exercise
class KeysAndOffsetsTest {
    private static final String GPS = "trucks_gps";
    private static final String THREE_CONSUMERS = """
            crowd="--bootstrap-server localhost:9092 --group crowd"
            for n in 1 2 3; do kafka-console-consumer.sh $crowd --topic pings >/dev/null 2>&1 & done
            until kafka-consumer-groups.sh $crowd --describe --state 2>&1 | grep -q 'Stable *3'; do
              sleep 0.5
            done
            kafka-consumer-groups.sh $crowd --describe --members
            kill $(jobs -p); wait
            """;

    @Walkthrough
    void walkthrough(Scene scene) {
        scene.step("One key, one partition, in order");
        scene.createTopic(GPS, 10);
        scene.writeFile("keys.properties", "parse.key=true\nkey.separator=:\n");
        scene.run(
                "kafka-console-producer.sh --topic trucks_gps --reader-config keys.properties",
                "truck-1:Oslo\ntruck-2:Rome\ntruck-1:Malmo\ntruck-2:Milan\ntruck-1:Kiel\n");
        List<Message> truck1 = scene.consume(GPS).stream()
                .filter(message -> message.key().equals("truck-1"))
                .toList();
        int partition = truck1.get(0).partition();
        assertThat(truck1)
                .containsExactly(
                        new Message(partition, 0, "truck-1", "Oslo"),
                        new Message(partition, 1, "truck-1", "Malmo"),
                        new Message(partition, 2, "truck-1", "Kiel"));
        scene.observe("partition of the key truck-1", partition);
        scene.writeFile("show.properties", "print.timestamp=true\nprint.offset=true\nprint.key=true\n");
        scene.say(
                "All of `truck-1` is in partition %d. A record's timestamp and its offset are two different fields:",
                partition);
        String read = "kafka-console-consumer.sh --topic trucks_gps --partition " + partition;
        scene.observe(
                "records with offsets",
                scene.run(read + " --offset 0 --max-messages 3 --formatter-config show.properties"));
        scene.say("`truck-2` is in another partition, with offsets of its own from 0."
                + " Nothing orders the two trucks' records among each other.");

        scene.step("Each group reads everything");
        for (String group : List.of("dashboard", "notifications")) {
            scene.varies(
                    "the partition to read first",
                    () -> assertThat(scene.run("kafka-console-consumer.sh --topic trucks_gps --group " + group
                                            + " --from-beginning --max-messages 5")
                                    .stdout())
                            .hasLineCount(5));
        }

        scene.step("Offsets are not used again");
        scene.writeFile("delete.json", """
                {"version": 1, "partitions": [{"topic": "trucks_gps", "partition": %d, "offset": 2}]}
                """.formatted(partition));
        scene.observe("delete-records", scene.run("kafka-delete-records.sh --offset-json-file delete.json"));
        scene.say("That deleted everything before offset 2. One more record arrives:");
        scene.run("kafka-console-producer.sh --topic trucks_gps --reader-config keys.properties", "truck-1:Hamburg\n");
        assertThat(scene.run(read + " --offset earliest --max-messages 2 --formatter-config show.properties")
                        .stdout())
                .contains("Offset:2\ttruck-1\tKiel", "Offset:3\ttruck-1\tHamburg");
        scene.say("To read one record, name its partition and its offset:");
        assertThat(scene.run(read + " --offset 3 --max-messages 1").stdout()).isEqualTo("Hamburg\n");

        scene.step("No key is not round-robin");
        scene.createTopic("pings", 2);
        scene.run("kafka-console-producer.sh --topic pings", "ping\n".repeat(12));
        scene.varies("the partition", () -> scene.run("kafka-get-offsets.sh --topic pings"));
        long used = scene.consume("pings").stream()
                .map(Message::partition)
                .distinct()
                .count();
        assertThat(used).isOne();
        scene.observe("partitions used by 12 records with no key", used);
        scene.say("All 12 went to one partition.");

        scene.step("An extra consumer idles");
        scene.say("Three consumers join one group on `pings`. Once the group is stable, we list its members.");
        scene.varies("the order of the members", () -> {
            List<Integer> shares = scene.bash(THREE_CONSUMERS)
                    .stdout()
                    .lines()
                    .filter(line -> line.startsWith("crowd"))
                    .map(line -> Integer.valueOf(line.strip().replaceFirst(".* ", "")))
                    .sorted()
                    .toList();
            assertThat(shares).containsExactly(0, 1, 1);
            scene.observe("partitions of each of 3 consumers, on a topic with 2", shares);
        });
        scene.say("Two get a partition each, and the third gets none.");

        showANewPartitionBeingSkipped(scene);
    }

    private static void showANewPartitionBeingSkipped(Scene scene) {
        scene.step("A group can skip the start of a new partition");
        scene.run("kafka-topics.sh --alter --topic trucks_gps --partitions 11");
        scene.run("kafka-console-producer.sh --topic trucks_gps --reader-config keys.properties", "truck-9:Lyon\n");
        assertThat(scene.run("kafka-get-offsets.sh --topic-partitions trucks_gps:10")
                        .stdout())
                .contains("trucks_gps:10:1");
        assertThat(startInNewPartition(scene, "dashboard")).isEqualTo(1);
        scene.say("The new partition has a record, and `dashboard` has no offset there. The lab has started a consumer"
                + " of that group with the default `auto.offset.reset`. It begins at offset 1, and so skips `Lyon`."
                + " To prevent that, give the group an offset while it is stopped:");
        scene.run("kafka-consumer-groups.sh --reset-offsets --group dashboard --topic trucks_gps:10 --to-earliest"
                + " --execute");
        assertThat(startInNewPartition(scene, "dashboard")).isZero();
        scene.say("Now the same consumer begins at offset 0.");
    }

    @Task(1)
    void keyFor(Check check) {
        List<String> cities = List.of("Oslo", "Rome", "Kiel", "Lyon", "Graz");
        if (check.byHand()) {
            requireOneKeyForEachTruck(check);
            return;
        }
        check.createTopic(GPS, 10);
        List<Message> written = requireTrucksInOrder(
                check, keys("truck", 20), cities, List.of(0, 1, 2, 3, 4, 99, 100, 1000, 54_321, 2_000_000_000));
        long used = written.stream().map(Message::partition).distinct().count();
        check.require(
                used >= 5,
                "The order is kept, but 20 trucks use only %d of the 10 partitions, so most consumers would have"
                        + " nothing to do.",
                used);
        long fullest = Collections.max(written.stream()
                .collect(Collectors.groupingBy(Message::partition, Collectors.counting()))
                .values());
        check.require(
                fullest * 2 < written.size(),
                "One partition gets %d of the %d reports," + " so one consumer would do much of the work.",
                fullest,
                written.size());
        check.say("Each truck stays in one partition, and the fleet uses %d of the 10.", used);
        check.drawn(
                1,
                draw -> requireTrucksInOrder(
                        check,
                        Stream.generate(() -> "truck-" + draw.between(20, 9999))
                                .limit(20)
                                .toList(),
                        Stream.generate(() -> draw.name("City")).limit(5).toList(),
                        Stream.generate(() -> draw.between(0, 1 << draw.between(3, 30)))
                                .limit(10)
                                .sorted()
                                .toList()));
    }

    @Task(2)
    void readOne(Check check) {
        check.createTopic(GPS, 3);
        for (String city : List.of(" in Oslo", " in Rome", " in Kiel")) {
            check.produce(GPS, keys("truck", 30), city);
        }
        Stage.resultOf(check.cluster()
                .admin()
                .deleteRecords(Map.of(new TopicPartition(GPS, 1), RecordsToDelete.beforeOffset(2)))
                .all());
        List<Message> all = check.consume(GPS);
        requireRead(check, all, 0, 4);
        requireRead(check, all, 1, 3);
        requireRead(check, all, 2, 0);
        check.drawn(1, draw -> {
            List<Message> written = check.produce(GPS, keys(draw.name("truck"), 30), " in Lyon");
            Message wanted = draw.oneOf(written);
            Stage.resultOf(check.cluster()
                    .admin()
                    .deleteRecords(Map.of(
                            new TopicPartition(GPS, wanted.partition()),
                            RecordsToDelete.beforeOffset(draw.between(3, (int) wanted.offset()))))
                    .all());
            requireRead(check, check.consume(GPS), wanted.partition(), wanted.offset());
        });
    }

    @Task(3)
    void nextOffset(Check check) {
        predictNextOffset(check, "none-deleted", 5, 0);
        predictNextOffset(check, "some-deleted", 8, 3);
        predictNextOffset(check, "most-deleted", 20, 19);
        predictNextOffset(check, "all-deleted", 4, 4);
        check.drawn(
                2, draw -> predictNextOffset(check, draw.name("reports"), draw.between(50, 500), draw.between(1, 49)));
    }

    @Task(4)
    void createSized(Check check) {
        requireSized(check, "positions", 9000, 2000);
        check.unlessByHand(() -> {
            requireSized(check, "alerts", 1500, 500);
            requireSized(check, "fuel", 2001, 1000);
            requireSized(check, "repairs", 100, 500);
        });
        check.drawn(3, draw -> {
            int perConsumer = draw.between(50, 5000);
            int over = draw.round() == 0 ? 0 : draw.between(1, perConsumer - 1);
            int whole = draw.round() == 0 ? draw.between(21, 33) : draw.between(2, 12);
            requireSized(check, draw.name("reports"), perConsumer * whole + over, perConsumer);
        });
    }

    /** Four reports are too few to show a spread over partitions, so a person's keys are compared. */
    private static void requireOneKeyForEachTruck(Check check) {
        List<String> chosen = check.ask(() -> Stream.of(
                        ANSWERS.keyFor("truck-1", "Oslo", 1),
                        ANSWERS.keyFor("truck-2", "Oslo", 1),
                        ANSWERS.keyFor("truck-1", "Kiel", 2),
                        ANSWERS.keyFor("truck-2", "Rome", 2))
                .map(key -> Objects.toString(key, ""))
                .toList());
        for (int truck = 1; truck <= 2; truck++) {
            check.require(
                    !chosen.get(truck - 1).isEmpty() && chosen.get(truck - 1).equals(chosen.get(truck + 1)),
                    "The reports of truck-%d have the keys \"%s\" and \"%s\". They may go to different partitions,"
                            + " and there is no order across partitions.",
                    truck,
                    chosen.get(truck - 1),
                    chosen.get(truck + 1));
        }
        check.require(
                !chosen.get(0).equals(chosen.get(1)),
                "Both trucks have the key \"%s\", so one partition would get the whole fleet's reports.",
                chosen.get(0));
        check.say("Each truck has a key of its own, so its reports stay in one partition.");
    }

    /** Each truck reports once for each number, from one city after another. */
    private static List<Message> requireTrucksInOrder(
            Check check, List<String> trucks, List<String> cities, List<Integer> numbers) {
        int fleet = trucks.size();
        int reports = fleet * numbers.size();
        List<String> chosen = check.ask(() -> IntStream.range(0, reports)
                .mapToObj(i -> ANSWERS.keyFor(
                        trucks.get(i % fleet), cities.get((i + i / fleet) % cities.size()), numbers.get(i / fleet)))
                .toList());
        check.require(
                chosen.stream().allMatch(Objects::nonNull),
                "A record with no key goes to whichever partition the producer is filling, so a truck's reports do"
                        + " not stay together.");
        check.require(
                chosen.stream().allMatch(key -> key.length() <= 1000),
                "A key of over 1,000 characters is too long: it is stored with every record.");
        List<Message> written = check.produce(GPS, chosen, " reported");
        for (int truck = 0; truck < fleet; truck++) {
            List<Integer> partitions = IntStream.iterate(truck, i -> i < reports, i -> i + fleet)
                    .mapToObj(i -> written.get(i).partition())
                    .distinct()
                    .sorted()
                    .toList();
            check.require(
                    partitions.size() == 1,
                    "The reports of %s, with the numbers %s, went to the partitions %s,"
                            + " and there is no order across partitions.",
                    trucks.get(truck),
                    numbers,
                    partitions);
        }
        return written;
    }

    private static void requireRead(Check check, List<Message> all, int partition, long offset) {
        String answer = check.query(NOTHING, lab -> ANSWERS.readOne(lab, partition, offset));
        String value = all.stream()
                .filter(message -> message.partition() == partition && message.offset() == offset)
                .findFirst()
                .orElseThrow()
                .value();
        String returned = all.stream()
                .filter(message -> message.value().equals(answer))
                .findFirst()
                .map(message -> "That is offset " + message.offset() + " of partition " + message.partition()
                        + ". An offset counts within one partition, and deleted records keep theirs.")
                .orElse("Give the value alone, without the consumer's closing line or a line break.");
        check.require(
                value.equals(answer),
                "Partition %d has \"%s\" at offset %d, and you answered \"%s\". %s",
                partition,
                value,
                offset,
                answer,
                returned);
        if (check.byHand()) {
            check.say("Right: that is the record at offset %d.", offset);
        }
    }

    private static void predictNextOffset(Check check, String topic, int written, int deleted) {
        check.predict(
                written + " records written and " + deleted + " deleted",
                () -> ANSWERS.nextOffset(written, deleted),
                () -> {
                    check.createTopic(topic, 1);
                    check.produce(topic, keys("truck", written), " moved");
                    Stage.resultOf(check.cluster()
                            .admin()
                            .deleteRecords(Map.of(new TopicPartition(topic, 0), RecordsToDelete.beforeOffset(deleted)))
                            .all());
                    return check.produce(topic, List.of("truck-0"), " stopped")
                            .get(0)
                            .offset();
                },
                deleted == 0
                        ? "Which offset does the very first record get?"
                        : "After a deletion, is any offset used again?");
    }

    /** Where a consumer with Kafka's default reset policy begins. It commits nothing. */
    private static long startInNewPartition(Scene scene, String group) {
        Object usual = ConsumerConfig.configDef().defaultValues().get("auto.offset.reset");
        try (var consumer = scene.newConsumer(Map.of("group.id", group, "auto.offset.reset", usual.toString()))) {
            TopicPartition added = new TopicPartition(GPS, 10);
            consumer.assign(List.of(added));
            return consumer.position(added);
        }
    }

    private static void requireSized(Check check, String topic, int target, int perConsumer) {
        check.say("`%s` must handle %d records a second, and one consumer manages %d.", topic, target, perConsumer);

        check.attempt(NOTHING.butNewTopic(topic), lab -> ANSWERS.createSized(lab, topic, target, perConsumer), topic);

        check.requireTopic(topic);
        int partitions = check.partitionCount(topic);
        check.require(
                partitions * perConsumer >= target,
                "With %d partitions, a consumer group has at most that many working consumers,"
                        + " and manages %d of the %d records a second.",
                partitions,
                partitions * perConsumer,
                target);
        check.require(
                (partitions - 1) * perConsumer < target,
                "%s has %d partitions, but %d would already keep up. The task asks for the fewest.",
                topic,
                partitions,
                partitions - 1);
    }
}
