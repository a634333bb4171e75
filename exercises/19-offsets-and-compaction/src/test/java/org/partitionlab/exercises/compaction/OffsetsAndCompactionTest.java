package org.partitionlab.exercises.compaction;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.partitionlab.course.MayChange.NOTHING;
import static org.partitionlab.exercises.compaction.Methods.ANSWERS;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.apache.kafka.clients.admin.NewPartitions;
import org.apache.kafka.clients.admin.NewTopic;
import org.partitionlab.cluster.Ledger;
import org.partitionlab.course.Check;
import org.partitionlab.course.Draw;
import org.partitionlab.course.Exercise;
import org.partitionlab.course.Message;
import org.partitionlab.course.Scene;
import org.partitionlab.course.Stage;
import org.partitionlab.course.Task;
import org.partitionlab.course.Walkthrough;
import org.partitionlab.course.clients.Feed;
import org.partitionlab.course.clients.Service;
import org.partitionlab.course.clients.Transaction;
import org.partitionlab.course.clients.Transaction.Ending;
import org.partitionlab.layout.Layout;

@Exercise(
        settings = {
            "offsets.topic.num.partitions=1",
            "transaction.state.log.num.partitions=1",
            "transaction.max.timeout.ms=86400000",
            "log.cleaner.backoff.ms=100"
        })
class OffsetsAndCompactionTest {
    private static final String READ = "kafka-console-consumer.sh --formatter-config show.properties --topic ";

    @Walkthrough
    void walkthrough(Scene scene) {
        reset(scene);
        transactions(scene);
        compaction(scene);
    }

    private static void reset(Scene scene) {
        scene.step("Resetting a group");
        scene.createTopic("orders", "1");
        scene.run("service start billing orders");
        scene.run("service feed orders 30");
        String back = "kafka-consumer-groups.sh --reset-offsets --group billing --topic orders --shift-by -10";
        assertThat(scene.observe("reset of a running group", scene.run(back + " --execute"))
                        .output())
                .contains("inactive");
        scene.say("Kafka refuses that while the group is running. The tool still exits with 0, so a script"
                + " would not notice.");
        scene.run("service stop billing");
        scene.run(back + " --dry-run");
        assertThat(scene.run("kafka-consumer-groups.sh --describe --group billing")
                        .stdout())
                .containsPattern("orders +0 +30 +30 +0");
        scene.say("The dry run has changed nothing.");
        scene.run(back + " --execute");
        assertThat(scene.run("service start billing orders").stdout()).contains("10 of them more than once");
        scene.run("service stop billing");
    }

    private static void transactions(Scene scene) {
        scene.step("A marker takes an offset");
        scene.createTopic("payments", "1");
        scene.run("transact shop payments 3 commit");
        scene.writeFile("show.properties", "print.offset=true\nprint.key=true\n");
        String read = READ + "payments --isolation-level read_committed";
        assertThat(scene.run(read + " --partition 0 --offset 0 --max-messages 3")
                        .stdout())
                .contains("Offset:2");
        assertThat(scene.run("kafka-get-offsets.sh --topic payments").stdout()).contains("payments:0:4");
        scene.say("The last record has offset 2, and the partition ends at 4. Offset 3 is the marker. A"
                + " program that commits its last record's offset plus one stays at 3, with a lag of 1.");

        scene.step("An open transaction holds up other records");
        scene.run("transact shop payments 2 leave-open");
        scene.run("kafka-console-producer.sh --topic payments", "cash\n");
        scene.varies("the ids and the coordinator", () -> {
            assertThat(scene.run("kafka-transactions.sh list").stdout()).containsPattern("shop.*Ongoing");
            scene.run("kafka-transactions.sh describe-producers --topic payments --partition 0");
        });
        assertThat(scene.run(read + " --partition 0 --offset 3 --timeout-ms 1000")
                        .stdout())
                .doesNotContain("Offset:");
        scene.say("`cash` is in no transaction, but it comes after an open one. Now `shop` starts again,"
                + " which aborts what it had left open:");
        scene.run("transact shop payments 1 commit");
        assertThat(scene.observe(
                                "records after an abort",
                                scene.run(read + " --partition 0 --offset 3 --max-messages 2"))
                        .stdout())
                .contains("Offset:6\tnull\tcash", "Offset:8");
        assertThat(scene.run("kafka-get-offsets.sh --topic payments").stdout()).contains("payments:0:10");
        scene.showLog("payments", 0);
        scene.say("Ten offsets hold five records that count, two that were aborted, and three markers.");
    }

    private static void compaction(Scene scene) {
        scene.step("Compaction leaves gaps");
        scene.run("kafka-topics.sh --create --topic profiles --replica-assignment 1 --config"
                + " cleanup.policy=compact --config segment.ms=1 --config min.cleanable.dirty.ratio=0");
        scene.writeFile("keyed.properties", "parse.key=true\nkey.separator=:\nnull.marker=NULL\n");
        String write = "kafka-console-producer.sh --topic profiles --sync --timeout 0 --reader-config keyed.properties";
        scene.run(write, "ada:Oslo\nbob:Rome\nbob:Lima\nada:Pune\n");
        scene.say("Kafka never compacts a partition's newest file. With `segment.ms=1`, the next record"
                + " begins a new one.");
        scene.run(write, "eve:Kiel\n");
        await().atMost(Duration.ofMinutes(1))
                .until(() -> scene.consume("profiles").size() == 3);
        assertThat(scene.observe(
                                "records after compaction",
                                scene.run(READ + "profiles --partition 0 --offset earliest --max-messages 3"))
                        .stdout())
                .contains("Offset:2\tbob\tLima");
        assertThat(scene.run("kafka-get-offsets.sh --topic profiles --time earliest")
                        .stdout())
                .contains("profiles:0:0");
        scene.showLog("profiles", 0);
        scene.say("The partition starts at 0 and ends at 5, and it has three records.");

        scene.step("After growth, a tombstone misses");
        Layout before = scene.layout();
        scene.run("kafka-topics.sh --alter --topic profiles --partitions 3 --replica-assignment 1,2,3");
        scene.showChange(before, "profiles");
        scene.run(write, "ada:NULL\n");
        assertThat(scene.observe("ends after one tombstone", scene.run("kafka-get-offsets.sh --topic profiles"))
                        .stdout())
                .contains("profiles:0:5");
        assertThat(partitionsWithAValue(scene, "ada")).containsExactly(0);
        scene.say("The tombstone went to a new partition, and `Pune` stays in partition 0. With another"
                + " partitioner, each partition gets one:");
        scene.writeFile(
                "each.properties", "partitioner.class=org.apache.kafka.clients.producer.RoundRobinPartitioner\n");
        scene.run(write + Scene.clientOption("producer", "each.properties"), "ada:NULL\n".repeat(3));
        assertThat(scene.run(READ + "profiles --partition 0 --offset 5 --max-messages 1")
                        .stdout())
                .contains("ada\tnull");
    }

    @Task(1)
    void replayOrders(Check check) {
        Draw draw = check.draw();
        check.createTopic("orders", 3);
        check.createTopic("refunds", 1);
        Instant release = Instant.now().minus(Duration.ofHours(1)).truncatedTo(ChronoUnit.MINUTES);
        check.commit("billing", "refunds", 0, check.feed("refunds").write(10).size());
        Feed feed = check.feed("orders");
        List<Ledger.Entry> sound = feed.write(draw.between(10, 40), release.minusSeconds(1));
        List<Ledger.Entry> spoilt = new ArrayList<>(feed.write(draw.between(4, 20), release));
        spoilt.addAll(feed.write(draw.between(10, 40)));
        Service billing =
                check.service("billing", "orders", feed.ledger()).with(Map.of("auto.offset.reset", "earliest"));
        billing.scaleTo(1);
        billing.awaitCaughtUp();
        check.runsApplications(billing::apps);

        check.attempt(
                NOTHING.butOffsets("billing", "orders", 0)
                        .butOffsets("billing", "orders", 1)
                        .butOffsets("billing", "orders", 2)
                        .butPausingApplications(),
                lab -> ANSWERS.replayOrders(lab, release.toString().replace("Z", ".000Z")),
                "orders");

        check.requireNoDamage();
        billing.awaitCaughtUp();
        List<String> again = billing.handled().doubled();
        long early =
                sound.stream().map(Ledger.Entry::value).filter(again::contains).count();
        long left = spoilt.stream()
                .map(Ledger.Entry::value)
                .filter(value -> !again.contains(value))
                .count();
        check.require(
                early == 0,
                "billing handled %d records from before the release again, and so billed them twice.",
                early);
        check.require(
                !again.isEmpty(),
                "billing handled no record again. A reset works only with --execute, and only while the"
                        + " group is stopped.");
        check.require(
                left == 0,
                "billing did not handle %d of the %d records since the release again. Was your time exact?",
                left,
                spoilt.size());
        check.say("billing handled the %d records since the release again, and no others.", spoilt.size());
    }

    @Task(2)
    void whyLag(Check check) {
        Draw draw = check.draw();
        List<String> groups = draw.someOf(4, List.of("auditor", "billing", "indexer", "mailer"));
        List<String> reasons = List.of("marker", "unread", draw.name("shop"), draw.name("shop"));
        for (int at = 0; at < groups.size(); at++) {
            String topic = draw.name("topic");
            String reason = reasons.get(at);
            int records = draw.between(3, 20);
            check.createTopic(topic, 1);
            Transaction.write(check.cluster(), draw.name("shop"), topic, records, Ending.COMMIT);
            check.commit(groups.get(at), topic, 0, reason.equals("marker") ? records : records + 1);
            // Each group has a lag of 1, so the number tells nothing.
            if (reason.equals("unread")) {
                check.produce(topic, List.of("late"), "");
            } else if (!reason.equals("marker")) {
                Transaction.write(check.cluster(), reason, topic, 1, Ending.LEAVE_OPEN);
            }
        }

        for (String group : groups.stream().sorted().toList()) {
            String given = check.query(NOTHING, lab -> ANSWERS.whyLag(lab, group));
            check.require(
                    reasons.get(groups.indexOf(group)).equalsIgnoreCase(given),
                    "You answered \"%s\" for %s, and that is not its reason. Is a transaction open in its"
                            + " partition, and if so, whose? If not, is there a record at its offset?",
                    given,
                    group);
        }
    }

    @Task(3)
    void eraseCustomer(Check check) {
        Stage.resultOf(check.cluster()
                .admin()
                .createTopics(List.of(
                        new NewTopic("profiles", Map.of(0, List.of(1))).configs(Map.of("cleanup.policy", "compact"))))
                .all());
        List<String> keys = Stage.keys("customer", 30);
        check.produce("profiles", keys, " joined");
        for (int partitions : List.of(3, 5)) {
            List<List<Integer>> added = List.of(List.of(2), List.of(3));
            Stage.resultOf(check.cluster()
                    .admin()
                    .createPartitions(Map.of("profiles", NewPartitions.increaseTo(partitions, added)))
                    .all());
            check.produce("profiles", keys, " moved");
        }
        List<Message> before = check.consume("profiles");
        String customer = check.draw()
                .oneOf(keys.stream()
                        .filter(key -> partitionsWithAValue(before, key).size() == 3)
                        .toList());

        check.attempt(NOTHING.butNewRecords("profiles"), lab -> ANSWERS.eraseCustomer(lab, customer), "profiles");

        check.requireNoDamage();
        for (Message record : check.consume("profiles")) {
            if (!before.contains(record)) {
                check.require(
                        customer.equals(record.key()),
                        "You wrote a record with the key %s. Only %s was to be erased.",
                        record.key(),
                        customer);
                check.require(
                        record.value() == null,
                        "You wrote the value \"%s\", and that is no tombstone. A tombstone has no value at all.",
                        record.value());
            }
        }
        Set<Integer> left = partitionsWithAValue(check, customer);
        check.require(
                left.isEmpty(),
                "%s still has a value with no tombstone after it, in the partitions %s. Compaction works on"
                        + " one partition at a time.",
                customer,
                left);
    }

    @Task(4)
    void endAfterTransactions(Check check) {
        predictEnd(check, 0, 2, 0, 3);
        predictEnd(check, 4, 1, 2, 5);
        check.drawn(1, draw -> predictEnd(check, draw.between(1, 30), 1, 1, draw.between(2, 30)));
    }

    private static void predictEnd(Check check, int plain, int committed, int aborted, int each) {
        check.predict(
                "%d plain records, and %d committed and %d aborted transactions of %d"
                        .formatted(plain, committed, aborted, each),
                () -> ANSWERS.endAfterTransactions(plain, committed, aborted, each),
                () -> {
                    String topic = "case-" + check.layout().topics().size();
                    check.createTopic(topic, 1);
                    check.produce(topic, Stage.keys("plain", plain), "");
                    for (int done = 0; done < committed + aborted; done++) {
                        Transaction.write(
                                check.cluster(),
                                topic + "-" + done,
                                topic,
                                each,
                                done < committed ? Ending.COMMIT : Ending.ABORT);
                    }
                    String end = check.cluster()
                            .terminal()
                            .run("kafka-get-offsets.sh --topic " + topic)
                            .orThrow()
                            .stdout();
                    return Integer.valueOf(end.strip().replace(topic + ":0:", ""));
                },
                "What takes an offset, besides the records that count?");
    }

    private static Set<Integer> partitionsWithAValue(Stage stage, String key) {
        return partitionsWithAValue(stage.consume("profiles"), key);
    }

    /** Those in which the key's last record is no tombstone. */
    private static Set<Integer> partitionsWithAValue(List<Message> records, String key) {
        Set<Integer> partitions = new TreeSet<>();
        for (Message record : records) {
            if (key.equals(record.key()) && record.value() == null) {
                partitions.remove(record.partition());
            } else if (key.equals(record.key())) {
                partitions.add(record.partition());
            }
        }
        return partitions;
    }
}
