package org.partitionlab.exercises.controllers;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.partitionlab.course.MayChange.NOTHING;
import static org.partitionlab.exercises.controllers.Methods.ANSWERS;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.CreateTopicsOptions;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.errors.TimeoutException;
import org.partitionlab.cluster.Controllers;
import org.partitionlab.cluster.Traffic;
import org.partitionlab.cluster.TrafficReport;
import org.partitionlab.course.Check;
import org.partitionlab.course.Exercise;
import org.partitionlab.course.Scene;
import org.partitionlab.course.Stage;
import org.partitionlab.course.Task;
import org.partitionlab.course.Walkthrough;
import org.partitionlab.layout.Layout;

@Exercise(controllers = 3, dynamicQuorum = true, settings = "broker.session.timeout.ms=2000")
class ControllersTest {
    private static final String QUORUM = "kafka-metadata-quorum.sh";
    private static final String ACTIVE = "the active controller and the directory ids";
    private static final String WRITE = "write a record";
    private static final String CREATE = "create a topic";

    @Walkthrough
    void walkthrough(Scene scene) {
        scene.step("Reading the quorum");
        scene.varies(
                ACTIVE,
                () -> assertThat(scene.run(QUORUM + " describe --status").stdout())
                        .contains("LeaderId:", "CurrentVoters:", "CurrentObservers:"));

        scene.step("One controller is lost");
        scene.varies(ACTIVE, () -> scene.run("controller stop 1000"));
        scene.createTopic("orders", "1:2:3");
        scene.varies(ACTIVE, () -> scene.show("orders"));
        scene.say("Two of three are a majority, so the cluster works as before.");

        noQuorum(scene);
        newDisk(scene);
    }

    private static void noQuorum(Scene scene) {
        scene.step("A second is lost, and records still flow");
        scene.run("controller stop 1001");
        scene.writeFile("producer.properties", "enable.idempotence=false\n");
        String write = "kafka-console-producer.sh --topic orders --sync --timeout 0"
                + Scene.clientOption("producer", "producer.properties");
        scene.run(write, "a\nb\n");
        assertThat(scene.observe(
                                "records with no quorum",
                                scene.run("kafka-console-consumer.sh --topic orders --partition 0 --offset 0"
                                        + " --max-messages 2"))
                        .stdout()
                        .lines())
                .containsExactly("a", "b");
        scene.say("That producer is not idempotent, because a new idempotent one may need the controller for"
                + " its id. A change of the metadata times out. This file shortens the wait from a"
                + " minute to a second:");
        scene.writeFile("short.properties", "request.timeout.ms=1000\ndefault.api.timeout.ms=1000\n");
        scene.varies(
                "the words of the error",
                () -> assertThat(scene.runRefused(
                                        "kafka-topics.sh --create --topic refunds --command-config short.properties")
                                .output())
                        .containsPattern("(?i)timed out|timeout"));

        scene.step("No leader can be replaced");
        scene.run("broker crash 1");
        Layout before = scene.show("orders");
        assertThat(before.partition("orders", 0).leader()).isEqualTo(1);
        scene.say("Broker 1 is dead, and it is still the leader. Two replicas are in sync, and nobody can"
                + " elect one. One more controller ends that:");
        scene.varies(ACTIVE, () -> scene.run("controller start 1000"));
        scene.bash("until layout orders | grep -q 'broker 1 (down)'; do sleep 0.2; done");
        scene.varies(ACTIVE, () -> scene.showChange(before, "orders"));
        assertThat(scene.layout().partition("orders", 0).leader()).isEqualTo(2);
        scene.run(write, "c\n");
    }

    private static void newDisk(Scene scene) {
        scene.step("A controller returns with a new disk");
        scene.varies(ACTIVE, () -> {
            scene.run("controller format 1001");
            assertThat(scene.run(QUORUM + " describe --replication").stdout())
                    .containsPattern("1001 .*Follower")
                    .containsPattern("1001 .*Observer");
        });
        assertThat(scene.cluster().controllers().voters()).containsExactly(1000, 1002);
        scene.say("Controller 1001 is there twice. Its old disk is still a voter, and never catches up. Its"
                + " new disk only observes.");
        scene.varies(ACTIVE, () -> scene.bash("""
                quorum() { kafka-metadata-quorum.sh --bootstrap-controller localhost:9091 "$@"; }
                old=$(quorum describe --replication | awk '/^1001 .*Follower/ { print $2 }')
                quorum remove-controller --controller-id 1001 --controller-directory-id="$old"
                controller settings 1001 >controller.properties
                quorum --command-config controller.properties add-controller
                """));
        assertThat(scene.cluster().controllers().voters()).containsExactly(1000, 1001, 1002);
        scene.observe(
                "voters after a replacement", scene.cluster().controllers().voters());
        scene.say("All three controllers are voters again.");
    }

    @Task(1)
    void worksWithControllersDown(Check check) {
        check.createTopic("orders", "1");
        predictWorks(check, 3, 1, CREATE);
        predictWorks(check, 3, 2, WRITE);
        predictWorks(check, 3, 2, CREATE);
        check.useCluster(cluster -> cluster.brokers(1).controllers(5));
        predictWorks(check, 5, 2, CREATE);
        predictWorks(check, 5, 3, CREATE);
    }

    private static void predictWorks(Check check, int all, int down, String action) {
        check.predict(
                "the question whether you can %s with %d of %d controllers down".formatted(action, down, all),
                () -> ANSWERS.worksWithControllersDown(all, down, action) ? "yes" : "no",
                () -> {
                    Controllers controllers = check.cluster().controllers();
                    while (controllers.ids().stream()
                                    .filter(controllers::isRunning)
                                    .count()
                            > all - down) {
                        int active = controllers.active();
                        controllers.stop(controllers.ids().stream()
                                .filter(id -> id != active && controllers.isRunning(id))
                                .findFirst()
                                .orElseThrow());
                    }
                    boolean works = action.equals(WRITE) ? canWrite(check) : canCreate(check, "with-" + down + "-down");
                    return works ? "yes" : "no";
                },
                "Does the action change the metadata, and do more than half of the controllers run?");
    }

    private static boolean canWrite(Check check) {
        try (var producer = check.newProducer(Map.of("enable.idempotence", "false"))) {
            return Stage.resultOf(producer.send(new ProducerRecord<>("orders", "placed")))
                    .hasOffset();
        }
    }

    /** The lab's own Admin client would not even ask with no quorum. Waiting for what cannot come is kept short. */
    private static boolean canCreate(Check check, String topic) {
        int millis = check.cluster().controllers().hasQuorum() ? 60_000 : 500;
        Admin admin = Admin.create(check.cluster().clientSettings());
        try {
            Stage.resultOf(admin.createTopics(
                            List.of(new NewTopic(topic, 1, (short) 1)), new CreateTopicsOptions().timeoutMs(millis))
                    .all());
            return true;
        } catch (TimeoutException e) {
            return false;
        } finally {
            admin.close(Duration.ZERO);
        }
    }

    @Task(2)
    void restartEveryNode(Check check) {
        check.cluster()
                .terminal()
                .run("kafka-topics.sh --create --topic orders --replica-assignment 1:2:3,2:3:1,3:1:2"
                        + " --config min.insync.replicas=2")
                .orThrow();
        check.keepsWriting("orders", value -> value.startsWith("traffic-"));
        try (Traffic traffic = Traffic.start(check.cluster(), "orders")) {
            traffic.awaitAcknowledged(20);
            traffic.slowDown();

            check.attempt(
                    NOTHING.butRestarts()
                            .butStartOf(1)
                            .butStartOf(2)
                            .butStartOf(3)
                            .butLeaders("orders")
                            .because("A preferred election is a usual end to a restart."),
                    ANSWERS::restartEveryNode,
                    "orders");

            check.requireNoDamage();
            check.layouts().stream()
                    .flatMap(layout -> layout.partitions("orders").stream())
                    .forEach(partition -> check.require(
                            partition.isr().size() >= 2,
                            "At one point, %s had only the ISR %s, and so refused writes. Stop a broker"
                                    + " only when the others are in sync again.",
                            partition.name(),
                            partition.isr()));
            List<Integer> left = new ArrayList<>(List.of(1, 2, 3, 1000, 1001, 1002));
            left.removeAll(check.startedNodes());
            check.require(left.isEmpty(), "These nodes were not restarted: %s.", left);
            traffic.awaitAcknowledged(20);
            TrafficReport report = traffic.stop();
            check.require(report.intact(), "The producer's records did not all come through: %s.", report);
            check.say("All six nodes were restarted. No write was refused, and no record was lost or doubled.");
        }
    }

    @Task(3)
    void replaceVoter(Check check) {
        // With five, the quorum outlives the removal of a wrong voter.
        check.useCluster(cluster -> cluster.brokers(1).controllers(5));
        Controllers controllers = check.cluster().controllers();
        int replaced = check.draw().oneOf(controllers.ids());
        controllers.stop(replaced);
        controllers.startOnEmptyDisk(replaced);
        check.cluster()
                .terminal()
                .writeFile(
                        "controller.properties",
                        controllers.settings(replaced).entrySet().stream()
                                .map(line -> line + "\n")
                                .collect(joining()));

        check.attempt(NOTHING.butReplacementOf(replaced), ANSWERS::replaceVoter);

        check.requireNoDamage();
        boolean oldOneVotes =
                Stage.resultOf(check.cluster().admin().describeMetadataQuorum().quorumInfo())
                                .voters()
                                .size()
                        == controllers.ids().size();
        check.require(
                controllers.voters().contains(replaced),
                "The new disk of controller %d is no voter. %s",
                replaced,
                oldOneVotes
                        ? "Its old disk still is, and you must remove that first."
                        : "You have removed the old one. Now add the new one.");
        int active = controllers.active();
        controllers.ids().stream()
                .filter(id -> id != replaced && id != active)
                .limit(2)
                .forEach(controllers::stop);
        check.createTopic("orders", "1");
        check.say("Two other controllers were stopped, and a topic could still be created.");
    }
}
