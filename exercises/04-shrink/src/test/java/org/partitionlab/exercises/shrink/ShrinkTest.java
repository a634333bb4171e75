package org.partitionlab.exercises.shrink;

import static org.assertj.core.api.Assertions.assertThat;
import static org.partitionlab.course.Stage.keys;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.NewPartitions;
import org.apache.kafka.common.errors.InvalidPartitionsException;
import org.partitionlab.cluster.CommandResult;
import org.partitionlab.course.Check;
import org.partitionlab.course.Exercise;
import org.partitionlab.course.Message;
import org.partitionlab.course.Scene;
import org.partitionlab.course.Snapshot;
import org.partitionlab.course.Task;
import org.partitionlab.course.Walkthrough;

@Exercise
class ShrinkTest {

    @Walkthrough
    void walkthrough(Scene scene) {
        scene.step("Ask for fewer partitions");
        scene.createTopic("test.topic", 5);
        scene.produce("test.topic", keys("truck", 3), " left");
        scene.produce("test.topic", keys("truck", 3), " arrived");
        Snapshot before = scene.snapshot("test.topic");

        scene.say("A producer writes six records to it: three trucks each leave, and then arrive.");
        scene.show("test.topic");
        CommandResult fewer = scene.runRefused("kafka-topics.sh --alter --topic test.topic --partitions 3");
        assertThat(scene.observe("fewer", fewer).output())
                .contains("currently has 5 partition(s); 3 would not be an increase");
        CommandResult same = scene.runRefused("kafka-topics.sh --alter --topic test.topic --partitions 5");
        assertThat(scene.observe("same count", same).output()).contains("Topic already has 5 partition(s).");

        Throwable error = scene.errorOf(scene.cluster()
                .admin()
                .createPartitions(Map.of("test.topic", NewPartitions.increaseTo(3)))
                .all());
        assertThat(error).isInstanceOf(InvalidPartitionsException.class);
        scene.observe("fewer, through the Admin API", error.getClass().getName());
        assertThat(scene.snapshot("test.topic")).isEqualTo(before);
        scene.say(
                "The Admin API refuses too, with an `%s`. Nothing has changed.",
                error.getClass().getSimpleName());

        scene.step("The way round: a new topic");
        scene.run("kafka-topics.sh --create --topic smaller --replica-assignment 1,2,3");
        scene.say("Read the records into a file, with their keys, and write them to the new topic.");
        scene.writeFile("keys.properties", "print.key=true\nparse.key=true\n");
        scene.varies(
                "the partition to read first",
                () -> scene.run("kafka-console-consumer.sh --topic test.topic --from-beginning --max-messages 6"
                        + " --formatter-config keys.properties > records.txt"));
        scene.observe(
                "console producer",
                scene.run("kafka-console-producer.sh --topic smaller --reader-config keys.properties < records.txt"));
        assertThat(byKey(scene.consume("smaller"))).isEqualTo(byKey(before.records()));
        scene.run("kafka-get-offsets.sh --topic smaller");
        scene.say("All six are there, and each truck leaves before it arrives."
                + " Once the clients have switched, the old topic can go.");
        scene.run("kafka-topics.sh --delete --topic test.topic");
        assertThat(scene.layout().topics()).doesNotContain("test.topic");
    }

    @Task(1)
    void isAccepted(Check check) {
        for (List<Integer> pair : List.of(List.of(4, 2), List.of(2, 6), List.of(3, 3), List.of(2, 1), List.of(1, 2))) {
            int has = pair.get(0);
            int asked = pair.get(1);
            check.predict(
                    has + " partitions altered to " + asked,
                    () -> Answers.isAccepted(has, asked) ? "accepted" : "refused",
                    () -> {
                        String topic = "from-" + has + "-to-" + asked;
                        check.createTopic(topic, has);
                        return check.cluster()
                                        .terminal()
                                        .run("kafka-topics.sh --alter --topic " + topic + " --partitions " + asked)
                                        .succeeded()
                                ? "accepted"
                                : "refused";
                    },
                    "Read Kafka's two messages in the walkthrough again.");
        }
    }

    @Task(2)
    void migrateClicks(Check check) {
        check.createTopic("clicks", 6);
        for (String page : List.of(" opened home", " searched", " added to cart", " paid")) {
            check.produce("clicks", keys("user", 8), page);
        }
        List<Message> original = check.consume("clicks");

        check.attempt(Answers::migrateClicks, "clicks", "clicks-v2");

        requireNotDeletedEarly(check, "clicks", "clicks-v2", original);
        int partitions = check.partitionCount("clicks-v2");
        check.require(
                partitions == 2,
                "clicks-v2 should have 2 partitions, but has %d. Create it before you write to it, or Kafka creates"
                        + " it with the default count.",
                partitions);
        requireFaithfulCopy(check, "clicks-v2", original);
    }

    @Task(3)
    void retireVisits(Check check) {
        check.createTopic("visits", 5);
        check.createTopic("visits-v2", 2);
        for (String topic : List.of("visits", "visits-v2")) {
            check.produce(topic, keys("guest", 10), " came in");
        }
        check.produce("visits", keys("guest", 4), " went out");
        List<Message> original = check.consume("visits");

        check.attempt(Answers::retireVisits, "visits", "visits-v2");

        requireNotDeletedEarly(check, "visits", "visits-v2", original);
        requireFaithfulCopy(check, "visits-v2", original);
        check.require(
                check.partitionCount("visits") == 0, "visits-v2 is complete, but visits still exists. Delete it.");
    }

    private static void requireNotDeletedEarly(Check check, String old, String copy, List<Message> original) {
        int copied = check.partitionCount(copy) == 0 ? 0 : check.consume(copy).size();
        check.require(
                check.partitionCount(old) > 0 || copied >= original.size(),
                "%s was deleted when %s had only %d of its %d records. The rest are gone for good:"
                        + " copy first, delete last.",
                old,
                copy,
                copied,
                original.size());
        check.requireTopic(copy);
    }

    private static void requireFaithfulCopy(Check check, String topic, List<Message> original) {
        List<Message> copy = check.consume(topic);
        List<String> values = copy.stream().map(Message::value).toList();
        for (Message message : original) {
            int times = Collections.frequency(values, message.value());
            check.require(
                    times > 0,
                    "%s has %d records, where %d were to be copied. \"%s\" was lost.",
                    topic,
                    copy.size(),
                    original.size(),
                    message.value());
            check.require(
                    times == 1,
                    "\"%s\" is in %s %d times. A consumer would act on it %d times.",
                    message.value(),
                    topic,
                    times,
                    times);
        }
        check.require(
                copy.size() == original.size(),
                "%s has %d records, but the original had only %d.",
                topic,
                copy.size(),
                original.size());
        check.require(
                copy.stream().allMatch(message -> message.key() != null),
                "The records in %s have no key. Without its key, a record may go to any partition, and order by"
                        + " key is lost.",
                topic);
        for (Message message : original) {
            String key = copy.get(values.indexOf(message.value())).key();
            check.require(
                    message.key().equals(key),
                    "\"%s\" had the key %s, and its copy has the key %s. Keep each record's own key.",
                    message.value(),
                    message.key(),
                    key);
        }
        Map<String, List<String>> copied = byKey(copy);
        byKey(original).forEach((key, inOrder) -> {
            check.require(
                    inOrder.equals(copied.get(key)),
                    "The records of %s were in the order %s, but in %s that key has %s.",
                    key,
                    inOrder,
                    topic,
                    copied.getOrDefault(key, List.of()));
            long partitions = copy.stream()
                    .filter(message -> key.equals(message.key()))
                    .map(Message::partition)
                    .distinct()
                    .count();
            check.require(
                    partitions == 1,
                    "The records of %s are spread over %d partitions, so they have no order.",
                    key,
                    partitions);
        });
    }

    private static Map<String, List<String>> byKey(List<Message> messages) {
        return messages.stream()
                .collect(Collectors.groupingBy(
                        Message::key, TreeMap::new, Collectors.mapping(Message::value, Collectors.toList())));
    }
}
