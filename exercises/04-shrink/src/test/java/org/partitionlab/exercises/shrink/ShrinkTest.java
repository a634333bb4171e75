package org.partitionlab.exercises.shrink;

import static org.assertj.core.api.Assertions.assertThat;
import static org.partitionlab.course.MayChange.NOTHING;
import static org.partitionlab.course.Stage.keys;
import static org.partitionlab.exercises.shrink.Methods.ANSWERS;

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
import org.partitionlab.course.MayChange;
import org.partitionlab.course.Message;
import org.partitionlab.course.Scene;
import org.partitionlab.course.Snapshot;
import org.partitionlab.course.Task;
import org.partitionlab.course.Walkthrough;

// The broker dates each record, so that a check can tell whether it was written before or after a deletion.
@Exercise(settings = "log.message.timestamp.type=LogAppendTime")
class ShrinkTest {

    @Walkthrough
    void walkthrough(Scene scene) {
        scene.step("Ask for fewer partitions");
        scene.createTopic("test.topic", 5);
        scene.say("It gets six records: three trucks each leave, and then arrive.");
        scene.produceNumbered("test.topic", "truck", 3, " left");
        scene.produceNumbered("test.topic", "truck", 3, " arrived");
        Snapshot before = scene.snapshot("test.topic");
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

        scene.step("What works instead: a new topic");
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
        predictAlter(check, 4, 2);
        predictAlter(check, 2, 6);
        predictAlter(check, 3, 3);
        check.unlessByHand(() -> {
            predictAlter(check, 2, 1);
            predictAlter(check, 1, 2);
            predictAlter(check, 9, 10);
            predictAlter(check, 1, 12);
        });
        check.drawn(4, draw -> {
            int has = 5 + draw.round();
            List<Integer> asked =
                    List.of(has + draw.between(1, 6), has - draw.between(1, 4), has, has + draw.between(1, 6));
            predictAlter(check, has, asked.get(draw.round()));
        });
    }

    @Task(2)
    void migrateClicks(Check check) {
        migrate(check, keys("user", 8));
        check.drawn(1, draw -> {
            check.deleteTopics("clicks", "clicks-v2");
            migrate(check, keys(draw.name("user"), 8));
        });
    }

    @Task(3)
    void retireVisits(Check check) {
        retire(check, keys("guest", 10), keys("guest", 4), List.of(" went out"));
        check.drawn(1, draw -> {
            check.deleteTopics("visits-v2");
            List<String> guests = keys(draw.name("guest"), 10);
            retire(
                    check,
                    guests,
                    draw.someOf(3, guests),
                    List.of(draw.name(" saw"), draw.name(" saw"), draw.name(" saw")));
        });
    }

    private static void predictAlter(Check check, int has, int asked) {
        check.predict(
                has + " partitions altered to " + asked,
                () -> ANSWERS.isAccepted(has, asked) ? "accepted" : "refused",
                () -> {
                    String topic = "from-" + has + "-to-" + asked;
                    check.createTopic(topic, has);
                    CommandResult alter = check.cluster()
                            .terminal()
                            .run("kafka-topics.sh --alter --topic " + topic + " --partitions " + asked);
                    return alter.succeeded() ? "accepted" : "refused";
                },
                "Which requests would Kafka have no way to carry out, or no reason to?");
    }

    private static void migrate(Check check, List<String> users) {
        check.createTopic("clicks", 6);
        for (String page : List.of(" opened home", " searched", " added to cart", " searched", " paid")) {
            check.produce("clicks", users, page);
        }
        List<Message> original = check.consume("clicks");

        var watch = new DeletionWatch(check, "clicks", "clicks-v2");
        check.attempt(
                NOTHING.butNewTopic("clicks-v2")
                        .butDeletion("clicks")
                        .because("A complete copy makes the old topic needless."),
                ANSWERS::migrateClicks,
                "clicks",
                "clicks-v2");

        watch.requireDeletedLast(original.size());
        int partitions = check.partitionCount("clicks-v2");
        check.require(
                partitions == 2,
                "clicks-v2 should have 2 partitions, but has %d. Create it before you write to it, or Kafka creates"
                        + " it with the default count.",
                partitions);
        requireFaithfulCopy(check, "clicks-v2", original);
    }

    private static void retire(Check check, List<String> guests, List<String> late, List<String> deeds) {
        check.createTopic("visits", 5);
        check.createTopic("visits-v2", 2);
        for (String topic : List.of("visits", "visits-v2")) {
            check.produce(topic, guests, " came in");
        }
        deeds.forEach(deed -> check.produce("visits", late, deed));
        List<Message> original = check.consume("visits");

        MayChange allowed = NOTHING.butDeletion("visits")
                .butNewRecords("visits-v2")
                .butDeletion("visits-v2")
                .because("Nothing else uses visits-v2 yet, so it may be made again from the start.")
                .butNewTopic("visits-v2");
        var watch = new DeletionWatch(check, "visits", "visits-v2");
        check.attempt(allowed, ANSWERS::retireVisits, "visits", "visits-v2");

        watch.requireDeletedLast(original.size());
        int partitions = check.partitionCount("visits-v2");
        check.require(partitions == 2, "visits-v2 had 2 partitions, and now has %d.", partitions);
        requireFaithfulCopy(check, "visits-v2", original);
        check.require(
                check.partitionCount("visits") == 0, "visits-v2 is complete, but visits still exists. Delete it.");
    }

    private static void requireFaithfulCopy(Check check, String topic, List<Message> original) {
        List<Message> copy = check.consume(topic);
        copy.stream()
                .collect(Collectors.toMap(Message::partition, Message::offset, Math::min))
                .forEach((partition, first) -> check.require(
                        first == 0,
                        "%s-%d starts at offset %d, so records were written to it and deleted again."
                                + " A consumer may have read them meanwhile.",
                        topic,
                        partition,
                        first));
        List<String> values = copy.stream().map(Message::value).toList();
        for (Message message : original) {
            int times = Collections.frequency(values, message.value());
            long wanted = original.stream()
                    .filter(other -> other.value().equals(message.value()))
                    .count();
            check.require(
                    times >= wanted,
                    "%s has %d records, where %d were to be copied. \"%s\" was lost.",
                    topic,
                    copy.size(),
                    original.size(),
                    message.value());
            check.require(
                    times == wanted,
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
        for (Message next : check.produce(topic, List.copyOf(copied.keySet()), " came back")) {
            int earlier = copy.stream()
                    .filter(message -> message.key().equals(next.key()))
                    .findFirst()
                    .orElseThrow()
                    .partition();
            check.require(
                    earlier == next.partition(),
                    "The records of %s are in partition %d, but its next record went to partition %d,"
                            + " so the order is lost."
                            + " Give the topic its final count before you copy, and let the key choose the partition.",
                    next.key(),
                    earlier,
                    next.partition());
        }
    }

    private static Map<String, List<String>> byKey(List<Message> messages) {
        return messages.stream()
                .collect(Collectors.groupingBy(
                        Message::key, TreeMap::new, Collectors.mapping(Message::value, Collectors.toList())));
    }

    /** Counts the copy's records as soon as the old topic is gone. That holds whatever dates the records carry. */
    private static final class DeletionWatch {
        private final Check check;
        private final String old;
        private final String copy;
        private volatile int copiedAtDeletion = -1;

        DeletionWatch(Check check, String old, String copy) {
            this.check = check;
            this.old = old;
            this.copy = copy;
            check.afterEachChange(() -> {
                if (copiedAtDeletion < 0 && check.partitionCount(old) == 0) {
                    copiedAtDeletion = check.partitionCount(copy) == 0
                            ? 0
                            : check.consume(copy).size();
                }
            });
        }

        void requireDeletedLast(int records) {
            check.require(
                    copiedAtDeletion < 0 || copiedAtDeletion >= records,
                    "%s was deleted when %s had only %d of its %d records. The rest are lost, or would be in a crash:"
                            + " copy first, delete last.",
                    old,
                    copy,
                    copiedAtDeletion,
                    records);
            check.requireTopic(copy);
            check.requireDeletedLast(old, copy);
        }
    }
}
