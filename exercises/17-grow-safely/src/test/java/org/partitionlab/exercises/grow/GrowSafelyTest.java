package org.partitionlab.exercises.grow;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.partitionlab.course.MayChange.NOTHING;
import static org.partitionlab.exercises.grow.Methods.ANSWERS;

import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.kafka.clients.admin.NewPartitions;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.partitionlab.cluster.Ledger;
import org.partitionlab.course.Check;
import org.partitionlab.course.Draw;
import org.partitionlab.course.Exercise;
import org.partitionlab.course.Scene;
import org.partitionlab.course.SettingsFile;
import org.partitionlab.course.Stage;
import org.partitionlab.course.Task;
import org.partitionlab.course.Walkthrough;
import org.partitionlab.course.clients.Crc32Partitioner;
import org.partitionlab.course.clients.Feed;
import org.partitionlab.course.clients.Service;
import org.partitionlab.layout.Layout;

@Exercise(settings = "offsets.topic.num.partitions=1")
class GrowSafelyTest {
    private static final String CRC32 = Crc32Partitioner.class.getName();
    private static final String LOOKS_OFTEN = "metadata.max.age.ms=200\n";

    @Walkthrough
    void walkthrough(Scene scene) {
        scene.step("A running group skips records");
        scene.createTopic("orders", "1,2");
        scene.writeFile("consumer.properties", LOOKS_OFTEN);
        scene.run("service start billing orders consumer.properties");
        scene.run("service feed orders 100");
        Layout before = scene.layout();
        scene.say("A consumer looks for new partitions every five minutes, and this one five times a second."
                + " So a pause stands for the minutes in which it has not looked yet.");
        scene.run("service pause billing");
        scene.run("kafka-topics.sh --alter --topic orders --partitions 4 --replica-assignment 1,2,3,1");
        scene.showChange(before, "orders");
        scene.run("service feed orders 200");
        assertThat(scene.observe("records handled on latest", scene.run("service resume billing"))
                        .stdout())
                .contains("handled 200 of 300");
        scene.showHandled("billing");
        scene.run("service stop billing");
        scene.varies("the order of some lines", () -> scene.run("kafka-consumer-groups.sh --describe --group billing"));
        scene.say("`billing` began to read partitions 2 and 3 at their end. It has skipped 100 records, and"
                + " its lag is 0.");

        scene.step("Offsets bring them back");
        scene.varies(
                "the order of some lines",
                () -> scene.run("kafka-consumer-groups.sh --reset-offsets --group billing --topic orders:2,3"
                        + " --to-earliest --execute"));
        scene.writeFile("consumer.properties", LOOKS_OFTEN + "auto.offset.reset=earliest\n");
        assertThat(scene.run("service start billing orders consumer.properties").stdout())
                .contains("handled 300 of 300 records, and 0 of them");
        scene.say("The service now has `earliest`. It did not read partitions 0 and 1 again, because it has"
                + " offsets there.");

        scene.step("With earliest, nothing is skipped");
        scene.run("service pause billing");
        scene.run("kafka-topics.sh --alter --topic orders --partitions 6 --replica-assignment 1,2,3,1,2,3");
        scene.run("service feed orders 60");
        assertThat(scene.run("service resume billing").stdout()).contains("handled 360 of 360");

        byDuration(scene);
        twoProducers(scene);
    }

    private static void byDuration(Scene scene) {
        scene.step("Starting at an age");
        scene.observe("a consumer can start at an age", Stage.kafkaIsAtLeast(4, 0));
        if (!Stage.kafkaIsAtLeast(4, 0)) {
            scene.say("This release has no `by_duration`, so this part is skipped. It needs Kafka 4.0.");
            return;
        }
        scene.createTopic("history", "1");
        scene.backfill("history", 4, 50, 10);
        scene.writeFile("hour.properties", "auto.offset.reset=by_duration:PT1H\n");
        scene.writeFile("offsets.properties", "print.offset=true\n");
        assertThat(scene.run("kafka-console-consumer.sh --topic history --max-messages 1"
                                + " --formatter-config offsets.properties"
                                + Scene.clientOption("consumer", "hour.properties"))
                        .stdout())
                .contains("Offset:3");
        scene.say("The four records are 175, 125, 75 and 25 minutes old. The consumer began at the last one.");
    }

    private static void twoProducers(Scene scene) {
        scene.step("One key in two partitions");
        scene.createTopic("accounts", "1,2,3");
        scene.writeFile("keyed.properties", "parse.key=true\nkey.separator=:\n");
        scene.writeFile("crc32.properties", "partitioner.class=" + CRC32 + "\n");
        String write = "kafka-console-producer.sh --topic accounts --reader-config keyed.properties";
        scene.run(write, "customer-2:opened\n");
        scene.run(write + Scene.clientOption("producer", "crc32.properties"), "customer-2:closed\n");
        scene.observe("one key by two hash functions", scene.run("kafka-get-offsets.sh --topic accounts"));
        assertThat(keysInSeveralPartitions(scene)).containsExactly("customer-2");
        scene.say(
                "The same key went to two partitions. A consumer may now see the account closed before it is opened.");
    }

    @Task(1)
    void prepareMailer(Check check) {
        check.createTopic("orders", 2);
        Feed feed = check.feed("orders");
        List<Ledger.Entry> old =
                feed.write(check.draw().between(20, 60), Instant.now().minus(Duration.ofDays(2)));
        SettingsFile file = SettingsFile.ofConsumer(check, "# The settings of mailer.\n");

        check.attempt(NOTHING.butOffsets("mailer"), ANSWERS::prepareMailer, "orders");

        file.tryOut(settings -> {
            List<Ledger.Entry> first = feed.write(20);
            Service mailer = check.service("mailer", "orders", feed.ledger()).with(settings);
            mailer.scaleTo(1);
            mailer.awaitCaughtUp();
            int mailed = old.size() - mailer.handled().missing(old).size();
            check.require(
                    mailed == 0,
                    "mailer sent a mail for %d old records. Where does it start in the partitions that exist today?",
                    mailed);
            int skipped = mailer.handled().missing(first).size();
            check.require(
                    skipped == 0, "mailer skipped %d new records, which were written just before it started.", skipped);

            // Stopped or only unaware, a group finds records in a partition where it has no offset.
            mailer.stop();
            Stage.resultOf(check.cluster()
                    .admin()
                    .createPartitions(Map.of("orders", NewPartitions.increaseTo(4)))
                    .all());
            // They have the age that they would have when a consumer on the defaults notices them.
            List<Ledger.Entry> later = feed.write(40, Instant.now().minus(Duration.ofMinutes(5)));
            // With by_duration, a consumer does not start in a partition until that has a record which is new enough.
            feed.write(4);
            mailer.scaleTo(1);
            mailer.awaitCaughtUp();
            skipped = mailer.handled().missing(later).size();
            check.require(
                    skipped == 0,
                    "orders grew, and mailer skipped %d records in the new partitions. They were five"
                            + " minutes old when it began to read there. Looking more often is no cure,"
                            + " since it may be stopped or busy.",
                    skipped);
            check.say(
                    "mailer handled all %d new records, and none of the %d old ones.",
                    feed.ledger().size() - old.size(), old.size());
        });
    }

    @Task(2)
    void growUnderTraffic(Check check) {
        Draw draw = check.draw();
        int had = draw.between(2, 3);
        int wanted = had + draw.between(2, 3);
        check.createTopic("orders", had);
        Feed feed = check.feed("orders");
        Service billing = check.service("billing", "orders", feed.ledger());
        billing.scaleTo(1);
        billing.awaitCaughtUp();
        feed.write(30);
        billing.awaitCaughtUp();
        check.runsApplications(billing::apps);
        AtomicInteger known = new AtomicInteger(had);
        check.afterEachChange(() -> {
            int now = check.partitionCount("orders");
            if (now > known.getAndSet(now)) {
                feed.write(5 * now);
            }
        });

        check.attempt(
                NOTHING.butPartitionCount("orders").butPausingApplications(),
                lab -> ANSWERS.growUnderTraffic(lab, wanted),
                "orders");

        check.requireNoDamage();
        check.require(
                check.partitionCount("orders") == wanted,
                "orders has %d partitions, and should have %d.",
                check.partitionCount("orders"),
                wanted);
        // Within five minutes, it would notice the new partitions by itself.
        billing.restart(1);
        billing.awaitCaughtUp();
        List<Ledger.Entry> skipped = billing.missing();
        check.require(
                skipped.isEmpty(),
                "billing skipped %d records, in %s. It had no offset there, so it started at the end.",
                skipped.size(),
                skipped.stream()
                        .map(entry -> String.valueOf(entry.partition()))
                        .distinct()
                        .sorted()
                        .collect(joining(", ")));
        check.require(
                billing.handled().doubled().isEmpty(),
                "billing handled %d records twice.",
                billing.handled().doubled().size());
        check.say("billing handled each of the %d records once.", feed.ledger().size());
    }

    @Task(3)
    void splitKeys(Check check) {
        check.createTopic("accounts", 2);
        int next = check.draw().between(10, 900);
        Set<String> split = Set.of();
        try (var java = check.newProducer(Map.of());
                var python = check.newProducer(Map.of("partitioner.class", CRC32))) {
            // Until there are some of each sort.
            for (int keys = 0; split.size() < 3 || keys - split.size() < 3; keys += 4) {
                for (int more = 0; more < 4; more++) {
                    String key = "customer-" + next++;
                    Stage.resultOf(java.send(new ProducerRecord<>("accounts", key, "opened")));
                    Stage.resultOf(python.send(new ProducerRecord<>("accounts", key, "changed")));
                }
                split = keysInSeveralPartitions(check);
            }
        }

        List<String> named = check.query(NOTHING, ANSWERS::splitKeys);

        check.require(named != null, "Your answer named no keys.");
        for (String key : named) {
            check.require(
                    split.contains(key),
                    "You named %s, and that is in only one partition of accounts, or in none.",
                    key);
        }
        check.require(
                named.containsAll(split),
                "You named %d keys, and more than that are in two partitions.",
                Set.copyOf(named).size());
    }

    @Task(4)
    void recordsSkipped(Check check) {
        predictSkipped(check, 30, "latest", OptionalInt.empty());
        predictSkipped(check, 40, "earliest", OptionalInt.empty());
        predictSkipped(check, 50, "latest", OptionalInt.of(0));
        predictSkipped(check, 60, "earliest", OptionalInt.of(12));
        check.drawn(
                2,
                draw -> predictSkipped(
                        check,
                        draw.between(20, 90),
                        "latest",
                        draw.round() == 0 ? OptionalInt.empty() : OptionalInt.of(draw.between(1, 19))));
    }

    private static void predictSkipped(Check check, int records, String reset, OptionalInt committed) {
        check.predict(
                "%d records, %s and %s"
                        .formatted(
                                records, reset, committed.isEmpty() ? "no offset" : "offset " + committed.getAsInt()),
                () -> ANSWERS.recordsSkipped(records, reset, committed),
                () -> {
                    String name = "case-" + check.layout().topics().size();
                    check.createTopic(name, 1);
                    Feed feed = check.feed(name);
                    feed.write(records);
                    committed.ifPresent(offset -> check.commit(name, name, 0, offset));
                    Service service = check.service(name, name, feed.ledger()).with(Map.of("auto.offset.reset", reset));
                    service.scaleTo(1);
                    service.awaitCaughtUp();
                    service.stop();
                    return service.missing().size();
                },
                "Which comes first, the committed offset or the setting?");
    }

    private static Set<String> keysInSeveralPartitions(Stage stage) {
        Map<String, Set<Integer>> places = new TreeMap<>();
        stage.consume("accounts")
                .forEach(record -> places.computeIfAbsent(record.key(), key -> new HashSet<>())
                        .add(record.partition()));
        places.values().removeIf(partitions -> partitions.size() == 1);
        return places.keySet();
    }
}
