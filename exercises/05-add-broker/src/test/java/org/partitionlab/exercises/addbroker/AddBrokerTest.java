package org.partitionlab.exercises.addbroker;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.partitionlab.course.MayChange.NOTHING;
import static org.partitionlab.course.Stage.keys;
import static org.partitionlab.exercises.addbroker.Methods.ANSWERS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.partitionlab.course.Check;
import org.partitionlab.course.Exercise;
import org.partitionlab.course.Scene;
import org.partitionlab.course.Task;
import org.partitionlab.course.Walkthrough;
import org.partitionlab.layout.Broker;
import org.partitionlab.layout.Layout;
import org.partitionlab.layout.LayoutDiff;

@Exercise
class AddBrokerTest {
    private static final Duration WATCHED = Duration.ofSeconds(2);

    @Walkthrough
    void walkthrough(Scene scene) throws IOException {
        scene.step("Four partitions on three brokers");
        scene.run("kafka-topics.sh --create --topic r1p4-topic --replica-assignment 1,2,3,1");
        scene.produceNumbered("r1p4-topic", "key", 40, " value");
        Layout before = scene.show("r1p4-topic");
        scene.say("The name says factor 1, 4 partitions. Broker 1 has to hold two of them.");

        scene.step("Broker 4 joins");
        scene.say("The lab's `broker add` does what you would do on a new machine.");
        scene.run("broker add");
        Map<String, String> settings = scene.cluster().brokerSettings(4);
        scene.say("These lines of its `server.properties` are what this cluster needs, besides the listeners:");
        scene.showFile(
                "server.properties",
                Stream.of("node.id", "process.roles", "controller.quorum.voters", "log.dirs")
                        .map(key -> key + "=" + settings.get(key) + "\n")
                        .collect(joining()));
        scene.say("Its storage was formatted with the cluster's id. A broker with another id is refused.");
        String clusterId = scene.run("kafka-cluster.sh cluster-id")
                .stdout()
                .replace("Cluster ID:", "")
                .strip();
        List<String> formatted = Files.readAllLines(Path.of(settings.get("log.dirs"), "meta.properties"));
        assertThat(formatted).contains("cluster.id=" + clusterId, "node.id=4");
        scene.observe(
                "keys of meta.properties",
                formatted.stream()
                        .filter(line -> !line.startsWith("#"))
                        .map(line -> line.replaceFirst("=.*", ""))
                        .sorted()
                        .toList());

        scene.step("Nothing moves");
        await().dontCatchUncaughtExceptions()
                .during(WATCHED)
                .atMost(Duration.ofMinutes(1))
                .until(() -> scene.layout().partitions().equals(before.partitions()));
        scene.say(
                "We watch for %d seconds. It could be a year: Kafka never moves a replica by itself.",
                WATCHED.toSeconds());
        scene.observe(
                "replicas by broker after broker 4 joins",
                scene.showChange(before, "r1p4-topic").after().replicasByBroker());

        scene.step("A new topic does use it");
        scene.run("kafka-topics.sh --create --topic newer-topic --partitions 4");
        scene.varies("which broker gets which partition", () -> scene.show("newer-topic"));
        Map<Integer, Integer> spread = scene.layout().only("newer-topic").replicasByBroker();
        assertThat(spread).isEqualTo(Map.of(1, 1, 2, 1, 3, 1, 4, 1));
        scene.observe("replicas by broker of a new topic", spread);

        scene.step("So can a new partition");
        scene.say("`--replica-assignment` lists every partition, old and new. Kafka uses only the new ones' entries.");
        scene.run("kafka-topics.sh --alter --topic r1p4-topic --partitions 5 --replica-assignment 1,2,3,1,4");
        LayoutDiff grown = scene.showChange(before, "r1p4-topic");
        assertThat(grown.reassigned()).isEmpty();
        assertThat(grown.after().partition("r1p4-topic", 4).leader()).isEqualTo(4);
    }

    @Task(1)
    void startFourthBroker(Check check) {
        String quorum = check.cluster().brokerSettings(1).get("controller.quorum.voters");

        check.attempt(NOTHING.butBrokerStarts(), lab -> ANSWERS.startFourthBroker(lab, quorum));

        List<Integer> brokers =
                check.layout().brokers().stream().map(Broker::id).toList();
        check.require(
                brokers.size() == 4,
                "The cluster should have 4 brokers, but has these: %s. Start exactly one more.",
                brokers);
    }

    @Task(2)
    void replicasOnNewBroker(Check check) {
        // Asked once first, so that an untouched task does not wait for a broker.
        check.unlessByHand(() -> check.ask(() -> ANSWERS.replicasOnNewBroker(4, 1, false)));
        create(check, 4, 1, false);
        create(check, 8, 3, false);
        create(check, 16, 1, false);
        check.cluster().addBroker();
        create(check, 4, 1, true);
        create(check, 8, 3, true);
        create(check, 12, 2, true);
        create(check, 4, 4, true);

        predict(check, 4, 1, false);
        predict(check, 4, 1, true);
        predict(check, 8, 3, false);
        predict(check, 8, 3, true);
        predict(check, 12, 2, true);
        check.unlessByHand(() -> {
            predict(check, 16, 1, false);
            predict(check, 4, 4, true);
        });
        check.drawn(2, draw -> {
            int partitions = 4 * (draw.round() == 0 ? draw.between(4, 5) : draw.between(2, 3));
            int factor = draw.round() == 0 ? draw.between(1, 3) : draw.oneOf(List.of(1, 4));
            create(check, partitions, factor, true);
            predict(check, partitions, factor, true);
        });
    }

    @Task(3)
    void putLoadOnBroker4(Check check) {
        check.createTopic("metrics", "1,2,3");
        check.createTopic("traces", "3,1,2");
        check.cluster().addBroker();

        for (String topic : check.byHand() ? List.of("metrics") : List.of("metrics", "traces")) {
            check.produce(topic, keys("host", 20), " up");
            Layout after = requireLoadOnBroker4(check, topic);
            long writes = check.produce(topic, keys("probe", 200), " up").stream()
                    .filter(message ->
                            after.partition(topic, message.partition()).leader() == 4)
                    .count();
            check.say("Broker 4 took %d of 200 new records for `%s`.", writes, topic);
        }
        // Three new partitions with no broker named reach broker 4 three times in four: 25 times in a row, once in
        // 1,300.
        check.drawn(23, draw -> {
            String topic = draw.name("metrics");
            check.createTopic(topic, String.join(",", draw.someOf(3, List.of("1", "2", "3"))));
            requireLoadOnBroker4(check, topic);
        });
    }

    private static Layout requireLoadOnBroker4(Check check, String topic) {
        check.attempt(NOTHING.butPartitionCount(topic), lab -> ANSWERS.putLoadOnBroker4(lab, topic), topic);

        Layout after = check.layout();
        check.require(
                after.only(topic).leadersByBroker().get(4) > 0,
                "Of the new records for %s, broker 4 takes none: it leads none of that topic's %d partitions."
                        + " Kafka places a new partition on any broker, unless you name one.",
                topic,
                after.partitions(topic).size());
        return after;
    }

    private static void create(Check check, int partitions, int factor, boolean afterwards) {
        check.cluster()
                .terminal()
                .run("kafka-topics.sh --create --topic %s --partitions %d --replication-factor %d"
                        .formatted(name(partitions, factor, afterwards), partitions, factor))
                .orThrow();
    }

    private static void predict(Check check, int partitions, int factor, boolean afterwards) {
        check.predict(
                "%d partitions of factor %d, created %s broker 4 joined"
                        .formatted(partitions, factor, afterwards ? "after" : "before"),
                () -> ANSWERS.replicasOnNewBroker(partitions, factor, afterwards),
                () -> check.layout()
                        .only(name(partitions, factor, afterwards))
                        .replicasByBroker()
                        .get(4),
                afterwards
                        ? "How many replicas does the topic have in all?"
                        : "When does Kafka choose a partition's brokers?");
    }

    private static String name(int partitions, int factor, boolean afterwards) {
        return "r" + factor + "p" + partitions + (afterwards ? "-new" : "-old");
    }
}
