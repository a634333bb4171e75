package org.partitionlab.exercises.network;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.partitionlab.course.MayChange.NOTHING;
import static org.partitionlab.exercises.network.Methods.ANSWERS;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.partitionlab.cluster.CommandResult;
import org.partitionlab.cluster.Ledger;
import org.partitionlab.cluster.Reading;
import org.partitionlab.course.Check;
import org.partitionlab.course.Draw;
import org.partitionlab.course.Exercise;
import org.partitionlab.course.Message;
import org.partitionlab.course.Scene;
import org.partitionlab.course.SettingsFile;
import org.partitionlab.course.Stage;
import org.partitionlab.course.Task;
import org.partitionlab.course.Walkthrough;
import org.partitionlab.layout.Layout;

@Exercise(
        network = true,
        settings = {"replica.lag.time.max.ms=1000", "broker.session.timeout.ms=2000"})
class NetworkTest {
    private static final String WRITE = "kafka-console-producer.sh --sync --timeout 0 --topic ";
    private static final String ONCE = "acks=all\nenable.idempotence=false\nretries=0\n";

    @Walkthrough
    void walkthrough(Scene scene) {
        isolatedLeader(scene);
        lostReply(scene);
        slowFollowers(scene);
    }

    private static void isolatedLeader(Scene scene) {
        scene.step("An isolated leader goes on acknowledging");
        scene.createTopic("orders", "2:1:3");
        scene.run(WRITE + "orders", "a\n");
        scene.run("settle");
        Layout before = scene.layout();
        scene.run("net isolate 2");
        scene.bash("until layout orders | grep -q '(cut off)'; do sleep 0.2; done");
        assertThat(scene.showChange(before, "orders")
                        .after()
                        .partition("orders", 0)
                        .leader())
                .isEqualTo(1);
        scene.say("The controller takes broker 2 for down, and broker 1 leads. But broker 2 is running, and"
                + " has heard of neither. This producer asks broker 2, at port 9093, who the leader is:");
        String toTheOldLeader =
                "kafka-console-producer.sh --bootstrap-server localhost:9093 --sync --timeout 0 --topic orders";
        scene.writeFile("one.properties", "acks=1\n");
        scene.run(toTheOldLeader + Scene.clientOption("producer", "one.properties"), "b\nc\nd\n");
        assertThat(scene.run("kafka-get-offsets.sh --bootstrap-server localhost:9093 --topic orders")
                        .stdout())
                .contains("orders:0:1");
        scene.showLog("orders", 0);
        scene.say("All three were acknowledged, and no consumer can see them. With `acks=all`, the producer"
                + " is told of the trouble:");
        scene.writeFile("all.properties", ONCE + "request.timeout.ms=1000\n");
        scene.varies(
                "the time-out that is reported",
                () -> scene.runRefused(toTheOldLeader + Scene.clientOption("producer", "all.properties"), "e\n"));
        scene.run("net heal");
        scene.run("settle");
        scene.run(WRITE + "orders", "f\n");
        assertThat(scene.observe("records after the isolation", read(scene, "orders", 2))
                        .stdout()
                        .lines())
                .containsExactly("a", "f");
        scene.say("Broker 2 has deleted `b`, `c` and `d` to match the new leader.");
    }

    private static void lostReply(Scene scene) {
        scene.step("A lost reply doubles a record");
        scene.createTopic("payments", "1:2:3");
        scene.writeFile("plain.properties", "acks=all\nenable.idempotence=false\n");
        scene.run("net lose-replies 1 1");
        scene.run(WRITE + "payments" + Scene.clientOption("producer", "plain.properties"), "pay 10\n");
        scene.say("Now the same with the default, an idempotent producer:");
        scene.run("net lose-replies 1 1");
        scene.run(WRITE + "payments", "pay 20\npay 30\n");
        assertThat(scene.observe("records after lost replies", read(scene, "payments", 4))
                        .stdout()
                        .lines())
                .containsExactly("pay 10", "pay 10", "pay 20", "pay 30");
        scene.say("Both producers sent their record again. You may see a `WARN` about that, but neither failed."
                + " Only `pay 10` is there twice.");
    }

    private static void slowFollowers(Scene scene) {
        scene.step("A slow follower leaves the ISR");
        scene.writeFile("patient.properties", ONCE + "request.timeout.ms=30000\n");
        String write = WRITE + "payments" + Scene.clientOption("producer", "patient.properties");
        scene.run("net delay 1 3 60000");
        scene.run(write, "pay 40\n");
        assertThat(scene.show("payments").partition("payments", 0).isr()).doesNotContain(3);
        scene.say("That write waited until broker 3 had left the ISR. Now broker 2 is slow too:");
        scene.run("net delay 1 2 60000");
        scene.run(write, "pay 50\n");
        assertThat(scene.show("payments").partition("payments", 0).isr()).containsExactly(1);
        scene.say("`pay 50` was acknowledged with `acks=all`, and only broker 1 has it. A minimum prevents that:");
        scene.run("kafka-configs.sh --alter --topic payments --add-config min.insync.replicas=2");
        assertThat(scene.runRefused(write, "pay 60\n").output()).contains("NotEnoughReplicas");
        scene.run("net heal");
        scene.run("settle");
    }

    private static CommandResult read(Scene scene, String topic, int records) {
        return scene.run(
                "kafka-console-consumer.sh --topic " + topic + " --partition 0 --offset 0 --max-messages " + records);
    }

    @Task(1)
    void copiesAfterLostReplies(Check check) {
        predictCopies(check, false, 5, 2);
        predictCopies(check, true, 5, 2);
        predictCopies(check, false, 1, 3);
        predictCopies(check, false, 0, 1);
        check.drawn(2, draw -> predictCopies(check, false, draw.between(1, 6), draw.between(1, 6)));
    }

    private static void predictCopies(Check check, boolean idempotent, int retries, int lostReplies) {
        check.predict(
                "enable.idempotence=%b, retries=%d and %d lost".formatted(idempotent, retries, lostReplies),
                () -> ANSWERS.copiesAfterLostReplies(idempotent, retries, lostReplies),
                () -> {
                    String topic = "case-" + check.layout().topics().size();
                    check.createTopic(topic, "1");
                    // A broker may refuse the first write to a new partition, and that would use up a retry.
                    check.produce(topic, List.of("first"), "");
                    check.cluster().network().loseReplies(1, lostReplies);
                    try (var producer =
                            check.newProducer(Map.of("enable.idempotence", "" + idempotent, "retries", "" + retries))) {
                        producer.send(new ProducerRecord<>(topic, "payment"));
                    }
                    check.cluster().network().heal();
                    return check.consume(topic).size() - 1;
                },
                "How often does the producer send it, and what does the broker do each time?");
    }

    @Task(2)
    void setUpPayments(Check check) {
        SettingsFile file = SettingsFile.ofProducer(
                check,
                "# The settings of the producer of"
                        + " payments.\nacks=1\nenable.idempotence=false\nretries=1\nlinger.ms=5\n");

        check.attempt(NOTHING.butNewTopic("payments"), ANSWERS::setUpPayments, "payments");

        check.requireTopic("payments");
        check.require(
                check.partitionCount("payments") == 1,
                "payments has %d partitions, and should have one.",
                check.partitionCount("payments"));
        file.tryOut(settings -> new BadDay(check, "payments", settings).goThrough());
    }

    @Task(3)
    void sendLostAgain(Check check) {
        Draw draw = check.draw();
        Ledger ledger = new Ledger("invoice-", draw.between(1000, 8000));
        check.createTopic("invoices", "1:2:3");
        send(check, ledger, draw.between(20, 60), Map.of());
        check.cluster().awaitInSync();
        check.cluster().network().isolate(1);
        await().atMost(Duration.ofMinutes(1))
                .until(() -> check.layout().partition("invoices", 0).leader() > 1);
        send(
                check,
                ledger,
                draw.between(5, 30),
                Map.of("acks", "1", "bootstrap.servers", check.cluster().brokerAddress(1)));
        check.cluster().network().heal();
        check.cluster().awaitInSync();
        send(check, ledger, draw.between(20, 60), Map.of());
        List<Ledger.Entry> acknowledged = ledger.entries(Ledger.Fate.ACKNOWLEDGED);
        check.cluster()
                .terminal()
                .writeFile(
                        "acknowledged.txt",
                        acknowledged.stream().map(entry -> entry.value() + "\n").collect(joining()));

        check.attempt(NOTHING.butNewRecords("invoices"), ANSWERS::sendLostAgain, "invoices");

        check.requireNoDamage();
        Reading reading = ledger.newReading();
        for (Message record : check.consume("invoices")) {
            String value = String.valueOf(record.value());
            check.require(ledger.find(value).isPresent(), "You wrote \"%s\", which is not in acknowledged.txt.", value);
            reading.saw(value, value);
        }
        check.require(
                reading.doubled().isEmpty(),
                "invoices now has %d values twice. They were never lost.",
                reading.doubled().size());
        check.require(
                reading.missing(acknowledged).isEmpty(),
                "invoices still lacks %d values that Kafka had acknowledged.",
                reading.missing(acknowledged).size());
    }

    private static void send(Check check, Ledger ledger, int records, Map<String, String> settings) {
        try (var producer = check.newProducer(settings)) {
            for (int sent = 0; sent < records; sent++) {
                String value = ledger.next();
                ledger.acknowledged(value, Stage.resultOf(producer.send(new ProducerRecord<>("invoices", value))));
            }
        }
    }
}
