package org.partitionlab.exercises.defaults;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.partitionlab.course.MayChange.NOTHING;
import static org.partitionlab.exercises.defaults.Methods.ANSWERS;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.UUID;
import java.util.regex.Pattern;
import org.apache.kafka.clients.admin.CreateTopicsOptions;
import org.apache.kafka.clients.admin.NewTopic;
import org.partitionlab.cluster.CommandResult;
import org.partitionlab.cluster.LabCluster;
import org.partitionlab.cluster.LabClusterException;
import org.partitionlab.course.Check;
import org.partitionlab.course.Exercise;
import org.partitionlab.course.MayChange;
import org.partitionlab.course.Scene;
import org.partitionlab.course.Stage;
import org.partitionlab.course.Task;
import org.partitionlab.course.Walkthrough;

@Exercise
class DefaultPartitionsTest {

    @Walkthrough
    void walkthrough(Scene scene) {
        scene.step("Create a topic, and give no count");
        scene.say("Kafka warns about every name with a period in it. The next exercise explains why.");
        scene.observe("create", scene.run("kafka-topics.sh --create --topic email.send"));
        scene.varies("the partition's broker", () -> {
            String description =
                    scene.run("kafka-topics.sh --describe --topic email.send").stdout();
            assertThat(description).contains("PartitionCount: 1", "Partition: 0");
            scene.observe(
                    "--describe: labels",
                    Pattern.compile("(\\w+):")
                            .matcher(description)
                            .results()
                            .map(label -> label.group(1))
                            .collect(joining(" ")));
            scene.observe(
                    "--describe: configs listed unasked",
                    description.replaceFirst("(?s).*Configs:([^\\n]*).*", "[$1 ]"));
            scene.show("email.send");
        });
        scene.say("One partition, number 0. It has one replica, so the same broker is its leader and its whole ISR.");
        scene.observe("default partitions", scene.partitionCount("email.send"));
        scene.observe(
                "default replication factor",
                scene.replicas("email.send").get(0).size());
        for (String key : List.of(
                "retention.ms",
                "segment.bytes",
                "min.insync.replicas",
                "cleanup.policy",
                "max.message.bytes",
                "message.timestamp.after.max.ms",
                "unclean.leader.election.enable")) {
            scene.observe("default " + key, scene.topicSetting("email.send", key));
        }

        scene.step("Whose default is it?");
        scene.say("The lab's `new-cluster` starts again, here with one broker. The controller gets `num.partitions=3`,"
                + " and broker 1 gets `num.partitions=2`.");
        scene.run("new-cluster 1 controller:num.partitions=3 1:num.partitions=2");
        scene.run("kafka-topics.sh --create --topic created");
        scene.say("Writing to a topic that does not exist creates it too:");
        scene.run("kafka-console-producer.sh --topic automatic", "hello\n");
        scene.show("created", "automatic");
        assertThat(scene.partitionCount("created")).isEqualTo(3);
        assertThat(scene.partitionCount("automatic")).isEqualTo(2);
        scene.say("`--create` took the controller's 3. Only the automatic topic took the broker's 2.");

        scene.step("And if only the controller has the setting?");
        scene.run("new-cluster 1 controller:num.partitions=3");
        scene.run("kafka-console-producer.sh --topic automatic", "hello\n");
        int automatic = scene.partitionCount("automatic");
        assertThat(automatic).isIn(1, 3);
        scene.observe("partitions of an auto-created topic, num.partitions=3 on the controller only", automatic);
        scene.say(
                "On this Kafka release, an automatic topic then gets %d."
                        + " Releases differ here, so set it on every node.",
                automatic);
    }

    @Task(1)
    void countPartitions(Check check) {
        // Where one name is the start of another, searching the whole cluster's description goes wrong.
        check.createTopic("logs", "1:2,2:3,3:1,1:3,2:1");
        check.createTopic("logs-archive", 12);
        check.createTopic("alerts", 1);

        for (String topic : List.of("logs", "logs-archive", "alerts")) {
            requireCount(check, topic);
        }
        check.drawn(3, draw -> {
            String topic = draw.name("events");
            check.createTopic(topic, draw.assignment(draw.between(2, 16), draw.between(1, 2), 3));
            requireCount(check, topic);
        });
    }

    @Task(2)
    void partitionsOfNewTopic(Check check) {
        // Asked once before any cluster starts, so that an untouched task does not wait for one.
        check.unlessByHand(() -> check.ask(() -> ANSWERS.partitionsOfNewTopic(1, 1, OptionalInt.empty())));
        predictOn(check, 2, 5, OptionalInt.of(7));
        predictOn(check, 6, 3, OptionalInt.of(1));
        check.unlessByHand(() -> predictOn(check, 1, 4, OptionalInt.of(4)));
        check.drawn(1, draw -> {
            int controller = draw.between(7, 500);
            predictOn(check, controller, draw.between(controller + 1, 999), OptionalInt.of(draw.between(2, 999)));
        });
    }

    @Task(3)
    void fourByDefault(Check check) {
        startTheirCluster(check);

        MayChange allowed = NOTHING.butNewTopic(MayChange.ANY_TOPIC).because("Further topics try the setting out.");
        check.attempt(allowed, ANSWERS::createSmsTopic, "sms.send");

        check.requireTopic("sms.send");
        int own = check.partitionCount("sms.send");
        int next = countOfNewTopic(check, OptionalInt.empty());
        check.require(
                own != 4 || next == 4,
                "sms.send has 4 partitions, but the next topic created without a count got %d."
                        + " --partitions applies to one topic; the task is to change the default.",
                next);
        check.require(
                next == 4,
                "A topic created without a count got %d instead of 4. %s",
                next,
                whyNotFour(check.cluster()));
        check.require(own == 4, "The default is now 4, but sms.send has %d. Leave --partitions out.", own);
        CommandResult plain = check.cluster().terminal().run("kafka-topics.sh --create --topic trial-of-the-check");
        check.require(
                plain.succeeded(),
                "With your settings, --create with no other option fails: %s",
                plain.output().lines().findFirst().orElse(""));
        check.requireNoSettingsBut("num.partitions");
    }

    private static void predictOn(Check check, int controller, int broker, OptionalInt someFlag) {
        check.useCluster(cluster -> cluster.brokers(1)
                .controllerSetting("num.partitions", "" + controller)
                .brokerSetting(1, "num.partitions", "" + broker));
        for (OptionalInt flag : List.of(OptionalInt.empty(), someFlag)) {
            check.predict(
                    "controller %d, broker %d and %s"
                            .formatted(
                                    controller,
                                    broker,
                                    flag.isEmpty() ? "no --partitions" : "--partitions " + flag.getAsInt()),
                    () -> ANSWERS.partitionsOfNewTopic(controller, broker, flag),
                    () -> countOfNewTopic(check, flag),
                    flag.isEmpty() ? "Which node creates the topic?" : "When does a default apply?");
        }
    }

    private static void requireCount(Check check, String topic) {
        int answer = check.query(NOTHING, lab -> ANSWERS.countPartitions(lab, topic));
        int count = check.partitionCount(topic);
        check.require(
                answer != count - 1,
                "%s has %d partitions, and you answered %d. They are numbered from 0, so the highest number is"
                        + " one less than the count.",
                topic,
                count,
                answer);
        check.require(
                answer == count,
                "%s has %d partitions, and you answered %d. The count is on the first line of"
                        + " --describe, after PartitionCount.",
                topic,
                count,
                answer);
        if (check.byHand()) {
            check.say("Right: `%s` has %d.", topic, count);
        }
    }

    private static void startTheirCluster(Check check) {
        try {
            check.useCluster(cluster -> check.ask(() -> {
                ANSWERS.configureFourByDefault(cluster);
                return cluster;
            }));
        } catch (LabClusterException refused) {
            // If a cluster does start without the student's settings, they were the cause.
            check.useCluster(cluster -> {});
            check.require(false, "The cluster does not start with your settings. %s", refused.getMessage());
        }
    }

    private static String whyNotFour(LabCluster cluster) {
        String onController = cluster.controllerSettings().get("num.partitions");
        if (onController != null) {
            return "The controller has num.partitions=" + onController + ".";
        }
        List<Map<String, String>> nodes = new ArrayList<>(List.of(cluster.controllerSettings()));
        cluster.brokerIds().forEach(id -> nodes.add(cluster.brokerSettings(id)));
        if (nodes.stream().anyMatch(node -> node.containsKey("num.partitions"))) {
            return "--create takes the controller's num.partitions, not a broker's.";
        }
        return "No node has the setting num.partitions."
                + nodes.stream()
                        .flatMap(node -> node.entrySet().stream())
                        .filter(setting -> setting.getValue().equals("4")
                                && !setting.getKey().equals("node.id"))
                        .findFirst()
                        .map(setting -> " You set " + setting.getKey()
                                + ". Check its spelling: Kafka ignores a key that it does not know.")
                        .orElse("");
    }

    /**
     * Sends the request that {@code kafka-topics.sh --create} sends, but only to hear what the controller would make.
     */
    private static int countOfNewTopic(Check check, OptionalInt flag) {
        NewTopic topic =
                new NewTopic("trial-" + UUID.randomUUID(), flag.stream().boxed().findFirst(), Optional.of((short) 1));
        return Stage.resultOf(check.cluster()
                .admin()
                .createTopics(List.of(topic), new CreateTopicsOptions().validateOnly(true))
                .numPartitions(topic.name()));
    }
}
